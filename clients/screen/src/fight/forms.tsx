// The card's rarer forms, which open one at a time when asked for.

import type { VNode } from "preact";
import { api } from "../api/client";
import { ok } from "../api/replies";
import type { Schemas } from "../api/types";
import { asShown, attemptPlay } from "../game/calls";
import { useExcursionChoices } from "../game/choices";
import { enteredDice } from "../game/next-press";
import { Button, type Fields, Form, Input, Select } from "../kit";
import { attempt } from "../state/attempt";
import { numberOrDice } from "./blow";
import { type Encounter, hasBegun, type OfEncounter, onEncounter, withFaces } from "./calls";

interface Props extends OfEncounter {
  peril: boolean;
  /** Their last check of morale failed. */
  broken: boolean;
  onDone: () => void;
}

/** Closes a form once its call has gone through. */
const closing = (onDone: () => void, send: (fields: Fields) => Promise<unknown>) => async (fields: Fields) => {
  const done = await send(fields);
  if (done) onDone();
  return done;
};

export const setOut = ({ encounter, card }: OfEncounter, body: Schemas["FoesRequest"]): Promise<unknown> =>
  attempt(() =>
    withFaces(card, "hp", (dice) =>
      ok(
        api.POST("/v1/campaigns/{campaign}/excursions/{excursion}/encounters/{encounter}/foes", {
          params: onEncounter(encounter),
          body: { ...body, dice },
        }),
      ),
    ),
  );

export function SetOut(props: Props): VNode {
  const { encounter, peril, onDone } = props;
  const draft = useExcursionChoices(`foes ${encounter.id}`);
  const more = encounter.foes.length > 0;
  const send = (fields: Fields): Promise<unknown> =>
    setOut(props, {
      count: fields.whole("count"),
      name: fields.text("name"),
      hp: fields.text("hp") && numberOrDice(fields.raw("hp").trim()),
      morale: fields.whole("morale"),
      might: fields.whole("might"),
      modifier: fields.whole("modifier"),
      wounds_to_die: fields.whole("wounds_to_die"),
    });
  return (
    <Form label="Foes" draft={draft} onSubmit={closing(onDone, send)}>
      <Input label="How many" name="count" type="number" initial={more ? 1 : undefined} required={more} />
      {!peril && <Input label="Hit points each" name="hp" hint="4 or 2d8" />}
      {peril && <Input label="Might" name="might" type="number" />}
      {peril && <Input label="Weapon" name="modifier" type="number" keys="all" />}
      {peril && <Input label="Major wounds that kill" name="wounds_to_die" type="number" />}
      <Input label="Morale" name="morale" type="number" initial={encounter.morale} />
      <Input label={peril ? "Name, which players read" : "Name"} name="name" />
      <Button>{more ? "Add them" : "Set them out"}</Button>
      <p class="help">An empty box goes by the monster’s words.</p>
    </Form>
  );
}

export const checkMorale = ({ encounter, card }: OfEncounter, body: Schemas["MoraleRequest"]): Promise<unknown> =>
  attempt(() =>
    withFaces(card, "morale", (dice) =>
      ok(
        api.POST("/v1/campaigns/{campaign}/excursions/{excursion}/encounters/{encounter}/morale", {
          params: onEncounter(encounter),
          body: { ...body, dice },
        }),
      ),
    ),
  );

export function Morale(props: Props): VNode {
  const draft = useExcursionChoices(`morale ${props.encounter.id}`);
  const send = (fields: Fields) => checkMorale(props, { morale: fields.whole("morale"), modifier: fields.whole("modifier") });
  return (
    <Form label="Morale" draft={draft} onSubmit={closing(props.onDone, send)}>
      <Input label="Morale" name="morale" type="number" initial={props.encounter.morale} required />
      <Input label="Modifier" name="modifier" type="number" keys="all" />
      <Button>Roll morale</Button>
    </Form>
  );
}

/** A reaction roll belongs to no encounter on the server. Its hidden entry carries this, so that the card knows its own. */
export const reactionMark = ({ id }: Encounter): string => `reaction-${id}`;

export function Reaction({ encounter, card, onDone }: Props): VNode {
  const draft = useExcursionChoices(`reaction ${encounter.id}`);
  function send(fields: Fields): Promise<unknown> {
    const body = { modifier: fields.whole("modifier"), client_ref: reactionMark(encounter) };
    return attemptPlay(
      () =>
        withFaces(card, "reaction", (own) =>
          ok(
            api.POST("/v1/campaigns/{campaign}/excursions/{excursion}/reactions", {
              params: asShown(),
              body: { ...body, dice: enteredDice(own) },
            }),
          ),
        ),
      [],
    );
  }
  return (
    <Form label="New reaction" draft={draft} onSubmit={closing(onDone, send)}>
      <Input label="Modifier" name="modifier" type="number" keys="all" />
      <Button>Roll a new reaction</Button>
    </Form>
  );
}

const outcomes = [
  ["defeated", "Defeated"],
  ["fled", "They fled"],
  ["parley", "A parley"],
  ["avoided", "Avoided"],
] as const;

export function End({ encounter, card, broken }: Props): VNode {
  const draft = useExcursionChoices(`end ${encounter.id}`);
  const fled = broken && encounter.foes.some((foe) => !foe.down);
  const likely = fled ? "fled" : hasBegun(encounter) ? "defeated" : "avoided";
  const outcome = draft.choice("outcome", outcomes, likely) ?? likely;

  async function end(fields: Fields): Promise<boolean> {
    const body = { outcome, xp: fields.whole("xp") };
    const done = await attemptPlay(
      () =>
        ok(
          api.POST("/v1/campaigns/{campaign}/excursions/{excursion}/encounters/{encounter}/end", {
            params: onEncounter(encounter),
            body: { ...body, dice: enteredDice() },
          }),
        ),
      [],
    );
    if (done) card.clear();
    return done;
  }
  return (
    <Form label="End" draft={draft} onSubmit={end}>
      <Select label="Outcome" name="outcome" options={outcomes} initial={likely} />
      <Input label="XP" name="xp" type="number" initial={outcome === "defeated" || outcome === "fled" ? encounter.xp : undefined} />
      <Button look="primary">End the encounter</Button>
    </Form>
  );
}
