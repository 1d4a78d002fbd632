import type { VNode } from "preact";
import { api } from "../api/client";
import { ok } from "../api/replies";
import { asShown, attemptPlay, meet } from "../game/calls";
import { useChoices } from "../game/choices";
import { shownRoom } from "../game/group";
import { enteredDice } from "../game/next-press";
import { Button, type Fields, Form, Input, type Option, Select } from "../kit";
import { campaign } from "../state/campaign";
import { shownExcursion } from "../state/place";

const inRoom = () => ({ params: asShown(), body: { room: shownRoom.value.id, dice: enteredDice() } });

const check = (die: "wandering" | "hazard") =>
  attemptPlay(() => {
    const { params, body } = inRoom();
    return ok(api.POST("/v1/campaigns/{campaign}/excursions/{excursion}/checks", { params, body: { ...body, die } }));
  });

const omen = () => attemptPlay(() => ok(api.POST("/v1/campaigns/{campaign}/excursions/{excursion}/omens", inRoom())));

/** No creature's id has a space, so these cannot be mistaken for one. */
const [drawn, inWords] = [" drawn", " in words"];

export function EncounterForms(): VNode {
  const draft = useChoices("encounter");
  const keyed = shownRoom.value.creatures?.filter((creature) => !creature.gone) ?? [];
  const options: Option[] = [
    [drawn, shownExcursion.value?.referee?.foretold ? "The foretold monster" : "A monster from the table"],
    ...keyed.map(({ id, name }): Option => [id, name || id]),
    [inWords, "A monster in my own words"],
  ];
  const usesHazardDie = shownExcursion.value?.procedure === "hazard" || campaign.value?.rules.hazard !== undefined;
  const who = draft.choice("creature", options);
  const submit = (fields: Fields): Promise<boolean> =>
    meet({
      creature: who === drawn || who === inWords ? undefined : who,
      monster: fields.text("monster"),
      reaction_modifier: fields.whole("reaction_modifier"),
    });
  return (
    <>
      <Form label="Encounter" draft={draft} onSubmit={submit}>
        <Select label="They meet" name="creature" options={options} />
        {who === inWords && <Input label="Monster" name="monster" required />}
        <Input label="Reaction ±" name="reaction_modifier" type="number" keys="all" />
        <Button>Meet it</Button>
      </Form>
      <div class="row">
        <Button onClick={() => check("wandering")}>Check for monsters</Button>
        {usesHazardDie && <Button onClick={() => check("hazard")}>Roll the hazard die</Button>}
        <Button onClick={omen}>Give an omen</Button>
      </div>
    </>
  );
}
