// Mending what an old entry left behind in an excursion: where the party is, and the lights that went out.

import type { VNode } from "preact";
import { api } from "../api/client";
import { ok } from "../api/replies";
import type { Entry, Excursion, Schemas } from "../api/types";
import { Timers } from "../clock/Timers";
import { characterOptions, livingIds, pathOf, timerKinds } from "../clock/excursion";
import { namedRoom } from "../game/rooms";
import { Button, Check, type Fields, Form, Input, type Option, Select, Unreadable } from "../kit";
import { attempt } from "../state/attempt";
import { dungeonsInPlay, nameOf } from "../state/campaign";
import { roomTitle } from "../state/place";

interface Props {
  excursion: Excursion;
  entry: Entry;
}

export function PlaceCorrection({ excursion, entry }: Props): VNode | null {
  const key = dungeonsInPlay.value?.get(excursion.dungeon);
  if (!key) return null;
  const named = entry.events.flatMap((event) => event.characters ?? event.character ?? []);
  const titleOf = (id: string): string => roomTitle(key.rooms.get(id) ?? { id });
  const save = (fields: Fields) => {
    const body = { characters: fields.all("characters"), room: namedRoom(key, "room", fields.raw("room")) };
    if (body.characters.length === 0) throw new Unreadable("", "Tick whoever is in the wrong room.");
    return attempt(() =>
      ok(api.PATCH("/v1/campaigns/{campaign}/excursions/{excursion}/party", { params: { path: pathOf(excursion) }, body })),
    );
  };
  return (
    <Form label="Put the party's place right" layout="stack" onSubmit={save}>
      <p class="help">This is no move. It takes no time, opens no door and springs no trap.</p>
      {excursion.party.map(({ character, room }) => (
        <Check key={character} name="characters" value={character} initial={named.includes(character)}>
          {nameOf(character)} <span class="faint">in {titleOf(room ?? "")}</span>
        </Check>
      ))}
      <Input label="The room they should be in" name="room" help="Type its number or name." required />
      <Button>Put them there</Button>
    </Form>
  );
}

export function TimerCorrections({ excursion, entry }: Props): VNode {
  const ended = entry.events.find((event) => event.type === "timer_ended");
  const save = (fields: Fields) => {
    const kind = fields.raw("kind") as Schemas["NewTimer"]["kind"];
    const hidden = fields.checked("hidden") || undefined;
    const body = { kind, hidden, name: fields.text("name"), bearer: fields.text("bearer"), turns: fields.number("turns"), no_supply: true };
    return attempt(() =>
      ok(api.POST("/v1/campaigns/{campaign}/excursions/{excursion}/timers", { params: { path: pathOf(excursion) }, body })),
    );
  };
  const bearers: Option[] = [["", "The whole party"], ...characterOptions(livingIds(excursion))];
  return (
    <>
      <Timers excursion={excursion} />
      <Form label="Bring back a light or an effect" onSubmit={save}>
        <p class="help whole">Bring back one that should not have run out. It takes nothing from a pack.</p>
        <Select label="What" name="kind" options={timerKinds} />
        <Input label="Name, if any" name="name" />
        <Select label="Who has it" name="bearer" options={bearers} initial={ended?.character} />
        <Input label="Turns left" name="turns" type="number" initial={1} required />
        <Check name="hidden" initial={ended?.hidden}>
          Hidden from players
        </Check>
        <Button>Bring it back</Button>
      </Form>
    </>
  );
}
