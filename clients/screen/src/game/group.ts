// Who a press acts on: those in the room on show.

import { batch, computed, effect, untracked } from "@preact/signals";
import type { Excursion, Member, Room } from "../api/types";
import { nameOf } from "../state/campaign";
import { homeRoomId, livingParty, roomOf, shownExcursion, shownRoomId, showRoom } from "../state/place";
import { together } from "../text/words";
import { forgetChoicesIn, roomChoices } from "./choices";
import { mayActFor } from "./rights";
import { blankRoom } from "./rooms";

/** Players are not told which room a flight ended in, and it is "" here. */
export const whereIs = (member: Member): string => member.room ?? "";

export const idsOf = (members: Member[]): string[] => members.map((member) => member.character);

export const mayPlay = (member: Member): boolean => mayActFor(member.character);

const living = computed(() => (shownExcursion.value ? livingParty(shownExcursion.value) : []));

export const shownRoom = computed((): Room => roomOf(shownRoomId.value) ?? blankRoom(shownRoomId.value ?? ""));

/** It changes with the excursion or the room on show. */
export const shownPlace = computed(() => `${shownExcursion.value?.id}/${shownRoom.value.id}`);

export const group = computed(() => living.value.filter((member) => whereIs(member) === shownRoom.value.id));

/** The rest of the party, room by room. */
export const otherGroups = computed(() =>
  [...new Set(living.value.map(whereIs))]
    .filter((room) => room !== shownRoom.value.id)
    .map((room) => ({ room, members: living.value.filter((member) => whereIs(member) === room) })),
);

const ticksIn = (room: string) => roomChoices("ticks", room);

/** Those of a group who are ticked, in the order of ticking. No id has a space in it. */
function tickedOf(members: Member[]): Member[] {
  const ids = members[0] ? ticksIn(whereIs(members[0])).get("ids") : undefined;
  return (ids?.split(" ") ?? []).flatMap((id) => members.filter((member) => member.character === id));
}

export function setTicked({ character, room }: Pick<Member, "character" | "room">, on: boolean): void {
  const ticks = ticksIn(room ?? "");
  const ids = (ticks.get("ids")?.split(" ") ?? []).filter((id) => id !== character).concat(on ? [character] : []);
  if (ids.length > 0) ticks.set("ids", ids.join(" "));
  else ticks.clear();
}

/** Those who are ticked in the room on show. */
export const picked = computed(() => idsOf(tickedOf(group.value)));

/** Those of a group who are ticked, or else all of it whom the viewer plays. */
export function actorsOf(members: Member[]): Member[] {
  const ticked = tickedOf(members);
  return ticked.length > 0 ? ticked : members.filter(mayPlay);
}

export const actors = computed(() => actorsOf(group.value));

export const membersCalled = (ids: (string | number)[] = []): Member[] =>
  living.value.filter((member) => ids.map(String).includes(member.character));

/** The box of the search form that holds a character's real die. */
export const faceBox = (character: string): string => `face-${character}`;

export const isWholeParty = (members: Member[]): boolean => members.length > 1 && members.length === living.value.length;

/** Names that fit on a button. */
export function fewNames(members: Member[]): string {
  const names = idsOf(members).map(nameOf);
  return together(names.length > 3 ? [...names.slice(0, 2), `${names.length - 2} others`] : names);
}

/** Shows a room. Where that is the party's own, the screen goes back to following it. */
export const lookAt = (room: string): void => showRoom(room === (homeRoomId.value ?? "") ? undefined : room);

export function lookFor(character: string | undefined): void {
  const member = living.value.find((other) => other.character === character);
  if (member) lookAt(whereIs(member));
}

const timeSpent = ({ clock }: Excursion): number => clock.seconds + clock.held_seconds;

/** What was chosen for an earlier visit does not apply to this one. An undo turns the clock back, and so finds it all as it was left. */
function arriveAfresh(before: Excursion, now: Excursion): void {
  if (timeSpent(now) <= timeSpent(before)) return;
  for (const member of living.value) {
    const wereThere = livingParty(before).filter((other) => other.room === member.room);
    if (wereThere.length === 0) forgetChoicesIn(whereIs(member));
    else if (!idsOf(wereThere).includes(member.character)) {
      setTicked(member, false);
      roomChoices("search", whereIs(member)).clear(faceBox(member.character));
    }
  }
}

/** When the viewer's characters move, the screen goes with them, unless it shows others of theirs who stayed. */
function followMovers(before: Excursion): void {
  const was = (member: Member): Member | undefined => before.party.find((other) => other.character === member.character);
  const own = living.value.filter(mayPlay);
  const followed = own.length > 0 ? own : living.value;
  const moved = followed.filter((member) => was(member) && was(member)?.room !== member.room);
  if (moved.length === 0 || followed.some((member) => whereIs(member) === shownRoom.value.id)) return;
  lookFor((moved.find((member) => was(member)?.room === shownRoom.value.id) ?? moved[0])?.character);
}

let last: Excursion | undefined;
effect(() => {
  const [before, now] = [last, shownExcursion.value];
  last = now;
  untracked(() => {
    if (!now) showRoom(undefined);
    else if (before?.id === now.id) {
      batch(() => arriveAfresh(before, now));
      followMovers(before);
    }
  });
});
