import type { Member, Schemas } from "../api/types";
import { act } from "../game/calls";
import { actors, fewNames, idsOf, lookFor, whereIs } from "../game/group";
import { blankRoom, doorWords, isPartial, waysOf } from "../game/rooms";
import { askFirst } from "../kit";
import { complaint } from "../state/attempt";
import { dungeon, roomName, roomOf, shownExcursion } from "../state/place";

/** What stands between two rooms, if anything does. A partial room may have a way that it does not list. */
function obstacle(from: string, to: string): string | undefined {
  const [key, room] = [dungeon.value, roomOf(from) ?? blankRoom(from)];
  if (from === to || !key) return undefined;
  const ways = waysOf(room).filter((way) => way.found && way.to === to);
  if (ways.length === 0 && isPartial(key, room)) return undefined;
  if (ways.length === 0) return `No known way leads from ${roomName(from)} to ${roomName(to)}.`;
  const door = ways.every((way) => way.door?.barred) ? ways[0]?.door : undefined;
  return door && `The door to ${roomName(to)} is ${doorWords(door)}.`;
}

const places = (): string =>
  JSON.stringify([shownExcursion.value?.id, shownExcursion.value?.party.map((m) => [m.character, m.room, m.status])]);

/** Moves some who are together, and shows where they end up: a monster may stop them short. */
export async function travel(body: Schemas["ActionRequest"] & { to?: string }, movers: Member[] = actors.value): Promise<boolean> {
  const [first, before] = [movers[0], places()];
  if (!first) return act(body);
  const trouble = body.to && obstacle(whereIs(first), body.to);
  if (trouble) {
    const words = `${trouble} Take ${fewNames(movers)} there all the same?`;
    if (!(await askFirst({ title: "The way is not clear", words, yes: "Go anyway" }))) return false;
    if (places() !== before) {
      complaint.value = "The party changed while you were deciding, so nobody was moved. Look again, then press again.";
      return false;
    }
  }
  const done = await act({ ...body, characters: idsOf(movers) });
  if (done) lookFor(first.character);
  return done;
}
