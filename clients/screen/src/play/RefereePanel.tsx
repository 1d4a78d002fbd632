// The referee's less common calls, folded away.

import type { VNode } from "preact";
import type { DungeonState } from "tenfoot-client";
import type { Excursion, Schemas } from "../api/types";
import { ExcursionFolds } from "../clock/ExcursionFolds";
import { act } from "../game/calls";
import { useChoices } from "../game/choices";
import { actors, fewNames, isWholeParty } from "../game/group";
import { timing } from "../game/next-press";
import { namedRoom } from "../game/rooms";
import { Button, type Fields, Fold, Form, Input, Panel, Select, Unreadable } from "../kit";
import { EncounterForms } from "./EncounterForms";
import { travel } from "./move";
import { RoomBox } from "./RoomBox";

type Kind = Schemas["ActionRequest"]["kind"];

const kinds: readonly (readonly [Kind, string])[] = [
  ["other", "Something else"],
  ["fight", "Fight"],
  ["move", "Move"],
  ["flee", "Flee"],
  ["hide", "Hide"],
  ["esp", "ESP"],
  ["load", "Load treasure"],
  ["wait", "Wait"],
];

interface Props {
  excursion: Excursion;
  dungeon: DungeonState;
}

export function RefereePanel(props: Props): VNode {
  return (
    <Panel title="Behind the screen" kind="doings">
      <Fold title="Other actions">
        <Action {...props} />
      </Fold>
      <Fold title="Encounters and omens">
        <EncounterForms />
      </Fold>
      <ExcursionFolds key={props.excursion.id} excursion={props.excursion} />
    </Panel>
  );
}

/** An action is measured in one way only. */
function checkOneMeasure(fields: Fields): void {
  const given = ["rounds", "feet", "turns"].filter((name) => fields.text(name));
  if (given[1]) throw new Unreadable(given[1], `Give ${given[0]} or ${given[1]}, not both.`);
  if (given[0] && (timing.get("turns")?.trim() || timing.get("minutes")?.trim())) {
    throw new Unreadable(given[0], "A length is also set under “Time for the next press”. Clear one of the two.");
  }
}

function Action({ excursion, dungeon }: Props): VNode {
  const draft = useChoices("action");
  const kind = draft.choice("kind", kinds) ?? "other";
  const travels = kind === "move" || kind === "flee";

  function submit(fields: Fields): Promise<boolean> {
    checkOneMeasure(fields);
    const body = {
      kind,
      to: fields.text("to") && namedRoom(dungeon, "to", fields.raw("to")),
      rounds: fields.number("rounds"),
      feet: fields.number("feet"),
      turns: fields.number("turns"),
      gold: fields.whole("gold"),
      text: fields.text("text"),
    };
    return travels ? travel(body) : act(body);
  }

  const who = isWholeParty(actors.value) ? "the party" : fewNames(actors.value);
  return (
    <Form label="Action" draft={draft} onSubmit={submit}>
      <Select label="Action" name="kind" options={kinds} onChange={() => draft.clear("to", "rounds", "feet", "turns", "gold")} />
      {travels && <RoomBox label="To, if another room" name="to" />}
      {travels && <Input label="Feet" name="feet" type="number" />}
      {(kind === "fight" || (kind === "flee" && excursion.procedure !== "odnd")) && <Input label="Rounds" name="rounds" type="number" />}
      {!travels && kind !== "fight" && <Input label="Turns" name="turns" type="number" />}
      {kind === "load" && <Input label="Gold" name="gold" type="number" />}
      <Input label={kind === "load" ? "What it is" : "What happens"} name="text" />
      <Button>Do it</Button>
      <p class="help whole">{who ? `For ${who}.` : "Nobody is in the room on show."}</p>
    </Form>
  );
}
