// Who joins an excursion, and who leaves it.

import type { VNode } from "preact";
import { api } from "../api/client";
import { ok } from "../api/replies";
import type { Excursion } from "../api/types";
import { askFirst, Button, type Fields, Form, type Option, Select, Tag, useDraft } from "../kit";
import { attempt } from "../state/attempt";
import { characterOf, nameOf } from "../state/campaign";
import { livingParty, roomName, shownRoomId } from "../state/place";
import { linkTo } from "../state/route";
import { groupRoom, pathOf, stillAbove } from "./excursion";

async function leave(excursion: Excursion, character: string): Promise<void> {
  const name = nameOf(character);
  const drops = excursion.timers.some((timer) => timer.bearer === character && timer.kind !== "effect" && !timer.room);
  const words = `${name} leaves this excursion, and gets no share of its haul.${drops ? " Their light is left lying where they stood." : ""}`;
  if (!(await askFirst({ title: `Take ${name} out of the party?`, words, yes: "Take them out" }))) return;
  const path = { ...pathOf(excursion), character };
  await attempt(() => ok(api.DELETE("/v1/campaigns/{campaign}/excursions/{excursion}/party/{character}", { params: { path } })));
}

export function PartyChanges({ excursion }: { excursion: Excursion }): VNode {
  const draft = useDraft(`joining ${excursion.id}`);
  const free = stillAbove().map(({ id, npc }): Option => [id, npc ? `${nameOf(id)}, as a retainer` : nameOf(id)]);
  const rooms = new Set([groupRoom(excursion), ...livingParty(excursion).map((member) => member.room), shownRoomId.value]);
  const places = [...rooms].flatMap((id): Option[] => (id ? [[id, roomName(id)]] : []));
  const join = (fields: Fields) => {
    const body = { character: fields.raw("character"), room: fields.text("room") };
    return attempt(() =>
      ok(api.POST("/v1/campaigns/{campaign}/excursions/{excursion}/party", { params: { path: pathOf(excursion) }, body })),
    );
  };
  return (
    <>
      <ul class="lines" aria-label="In the party">
        {excursion.party.map(({ character, status = "active" }) => (
          <li key={character}>
            <span>
              {nameOf(character)} {characterOf(character)?.npc && <Tag>retainer</Tag>}{" "}
              {status !== "active" && <Tag tone="warn">{status}</Tag>}
            </span>
            <Button look="quiet" label={`Take out ${nameOf(character)}`} onClick={() => leave(excursion, character)}>
              Take out
            </Button>
          </li>
        ))}
      </ul>
      {free.length > 0 ? (
        <Form label="Join the party" draft={draft} onSubmit={join}>
          <Select label="Who joins" name="character" options={free} />
          {places.length > 0 && <Select label="Where" name="room" options={places} />}
          <Button>Join</Button>
        </Form>
      ) : (
        <p class="help">
          Nobody is left to join. Add a character or a retainer under <a href={linkTo("party")}>Party</a>.
        </p>
      )}
    </>
  );
}
