// What the forms about an excursion share.

import type { Character, Excursion, Schemas, Timer } from "../api/types";
import type { Option } from "../kit";
import { characters, inCampaign, nameOf, openExcursions } from "../state/campaign";
import { homeRoomId, livingParty, shownRoomId } from "../state/place";
import { count, duration, secondsPerTurn } from "../text/words";

export const pathOf = (excursion: Excursion) => ({ ...inCampaign(), excursion: String(excursion.id) });

export const livingIds = (excursion: Excursion): string[] => livingParty(excursion).map((member) => member.character);

/** The room on show if any of the party is in it, or else where the party is. */
export const groupRoom = (excursion: Excursion): string | undefined =>
  livingParty(excursion).some((member) => member.room === shownRoomId.value) ? shownRoomId.value : homeRoomId.value;

export const characterOptions = (ids: string[]): Option[] => ids.map((id) => [id, nameOf(id)]);

/** The living who are in no open excursion. */
export function stillAbove(): Character[] {
  const below = new Set(openExcursions.value.flatMap((excursion) => excursion.party).map((member) => member.character));
  return characters.value.filter((c) => c.status === "active" && !below.has(c.id));
}

export const timerName = ({ name, bearer, room }: Pick<Timer, "name"> & Partial<Pick<Timer, "bearer" | "room">>): string =>
  bearer && !room ? `${name} (${nameOf(bearer)})` : name;

export function timeLeft({ seconds_left: left }: Pick<Timer, "seconds_left">): string {
  if (left === null) return "no end";
  return left < secondsPerTurn ? duration(left) : count(Math.ceil(left / secondsPerTurn), "turn");
}

/** Seconds as turns, to put in a box. */
export const inTurns = (seconds: number): number => Number((seconds / secondsPerTurn).toFixed(3));

export const dateWords = ({ day, time }: { day?: number; time?: string }): string => `Day ${day}, ${time}`;

/** An effect that was endless or paused when its excursion ended has no date. */
export function untilWords(timer: Schemas["CalendarTimer"]): string {
  if (timer.day !== undefined) return `until ${dateWords(timer).toLowerCase()}`;
  return timer.seconds_left ? `until ended, paused with ${timeLeft({ seconds_left: timer.seconds_left })} left` : "until ended";
}

export const timerKinds = [
  ["torch", "A torch"],
  ["lantern", "A lantern"],
  ["light", "Another light"],
  ["effect", "An effect"],
] as const;
