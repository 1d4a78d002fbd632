// Saving and deleting rooms, with the ways that other rooms have to them.

import { api } from "../api/client";
import { isRefusal, ok, showBeside } from "../api/replies";
import type { Dungeon, Room, Schemas } from "../api/types";
import { atDungeon, atRoom, type FullDungeon, ifMatch, keyedExits, leadsTo, readRoom, roomLabel, type Version } from "../game/documents";
import { blankRoom } from "../game/rooms";
import { askFirst, type Fields, Unreadable } from "../kit";
import { attempt } from "../state/attempt";
import { openExcursions } from "../state/campaign";
import { together } from "../text/words";

export type RoomEdit = Schemas["RoomInput"];

/** A room as it is keyed. A book's room that play has not reached is blank, and partial. */
export const openRoom = (dungeon: { doc: Pick<Dungeon, "id" | "improvised"> }, id: string): Promise<Version<Room>> =>
  readRoom(dungeon.doc.id, id).then(
    (room) => ({ ...room, doc: { ...room.doc, exits: keyedExits(room.doc) } }),
    (error) =>
      dungeon.doc.improvised && isRefusal(error, "not_found") ? { doc: { ...blankRoom(id), partial: true } } : Promise.reject(error),
  );

/** With `seen`, players who have left the room get this edit now. */
export function writeRoom(dungeon: string, body: RoomEdit, over: Version<Room>, seen?: true): Promise<Room> {
  if (!over.doc.id) {
    return ok(
      api.POST("/v1/campaigns/{campaign}/dungeons/{dungeon}/rooms", {
        params: { path: atDungeon(dungeon), query: { appraise: true } },
        body,
      }),
    ).catch(showBeside("id", "already_exists"));
  }
  const at = { path: atRoom(dungeon, over.doc.id), query: { seen, appraise: true } };
  return over.tag
    ? ok(api.PATCH("/v1/campaigns/{campaign}/dungeons/{dungeon}/rooms/{room}", { params: { ...at, header: ifMatch(over) }, body }))
    : ok(
        api.PUT("/v1/campaigns/{campaign}/dungeons/{dungeon}/rooms/{room}", {
          params: { ...at, header: { "If-None-Match": "*" } },
          body: { partial: over.doc.partial, ...body },
        }),
      );
}

/** A room's ways may be sent back as they were read. */
const writeWays = (dungeon: FullDungeon, ways: { exits: object[]; secrets: object[] }, over: Version<Room>): Promise<Room> =>
  writeRoom(dungeon.doc.id, ways, over);

/** Gives each ticked way of a saved room its other side. The state stays on this side alone, since one is enough. */
export async function addWaysBack(dungeon: FullDungeon, room: Room, fields: Fields): Promise<void> {
  const ticked = <T>(name: string, ways: T[]): T[] =>
    ways.filter((_, i) => fields.all("way back").includes(`${name}/${fields.all(`rows of ${name}`)[i]}`));
  const [exits, secrets] = [ticked("exits", room.exits), ticked("secrets", room.secrets)];
  for (const id of new Set([...exits, ...secrets].flatMap(({ to }) => to ?? []))) {
    const beyond = await openRoom(dungeon, id);
    const back = <T extends { to?: string | null; id?: string; kind?: string }>(ways: T[]) =>
      ways.filter(({ to }) => to === id).map((way) => ({ id: way.id, kind: way.kind, to: room.id }));
    // A secret door is one door only while both sides have one id.
    await writeWays(dungeon, { exits: [...beyond.doc.exits, ...back(exits)], secrets: [...beyond.doc.secrets, ...back(secrets)] }, beyond);
  }
}

export const isOccupied = (dungeon: FullDungeon, id: string): boolean =>
  openExcursions.value.some((excursion) => excursion.dungeon === dungeon.doc.id && excursion.party.some((member) => member.room === id));

export async function deleteRoom(dungeon: FullDungeon, room: Version<Room>): Promise<boolean> {
  const { id } = room.doc;
  const neighbours = [...dungeon.rooms.values()].filter((other) => other.id !== id && leadsTo(other, id));
  const ways = neighbours.length ? ` So do the ways to it from ${together(neighbours.map(({ label }) => label))}.` : "";
  const words = `${roomLabel(dungeon, id)} goes for good, with all that is written of it.${ways}`;
  if (!(await askFirst({ title: "Delete the room?", words, yes: "Delete the room" }))) return false;
  const done = await attempt(async () => {
    // The server would refuse too, but only after the ways had gone.
    if (!dungeon.doc.improvised && isOccupied(dungeon, id)) {
      throw new Unreadable("", "Someone is in this room. Move them, or end the excursion, and then delete it.");
    }
    for (const neighbour of neighbours) {
      const now = await readRoom(dungeon.doc.id, neighbour.id);
      const elsewhere = ({ to }: { to?: string | null }): boolean => to !== id;
      const secrets = now.doc.secrets.flatMap((secret) =>
        elsewhere(secret) ? secret : secret.kind === "door" ? [] : { ...secret, to: undefined },
      );
      await writeWays(dungeon, { exits: now.doc.exits.filter(elsewhere), secrets }, now);
    }
    const params = { path: atRoom(dungeon.doc.id, id), header: ifMatch(room) };
    await ok(api.DELETE("/v1/campaigns/{campaign}/dungeons/{dungeon}/rooms/{room}", { params }));
  });
  return done !== undefined;
}
