// Which excursion and room are on show.

import { computed, signal } from "@preact/signals";
import type { Excursion, Member, Room } from "../api/types";
import { capital } from "../text/words";
import { dungeonsInPlay, excursionsInPlay, openExcursions, plays } from "./campaign";

const chosenExcursion = signal<number>();
const chosenRoom = signal<{ excursion: number | undefined; room: string }>();

const isOwn = (member: Member): boolean => plays(member.character);

export const livingParty = (excursion: Excursion): Member[] => excursion.party.filter((member) => (member.status ?? "active") === "active");

/** The open excursion on show: the one picked, or else the viewer's own, or else the newest. */
export const shownExcursion = computed(() => {
  const open = openExcursions.value;
  return (
    open.find((excursion) => excursion.id === chosenExcursion.value) ??
    open.find((excursion) => livingParty(excursion).some(isOwn)) ??
    open.at(-1)
  );
});

/** The dungeon on show. Between excursions it is that of the last one. */
export const dungeon = computed(() => dungeonsInPlay.value?.get((shownExcursion.value ?? excursionsInPlay.value.at(-1))?.dungeon ?? ""));

/** Where the viewer's characters are, or else the party. */
export const homeRoomId = computed(() => {
  const excursion = shownExcursion.value;
  const living = excursion ? livingParty(excursion) : [];
  return (living.find(isOwn) ?? living[0] ?? excursion?.party[0])?.room ?? undefined;
});

export const shownRoomId = computed(() => {
  const chosen = chosenRoom.value;
  return chosen && chosen.excursion === shownExcursion.value?.id ? chosen.room : homeRoomId.value;
});

export const roomOf = (id: string | null | undefined): Room | undefined => dungeon.value?.rooms.get(id ?? "");
export const roomName = (id: string): string => roomTitle(roomOf(id) ?? { id });

/** Such as "7", "12a" or "b3". */
export const isRoomNumber = (id: string): boolean => /^\p{L}?\d[\da-z-]{0,5}$/u.test(id);

/** A room with no name is called after its id: "Room 7", or "Goblin hall". Players are not told where a flight ended. */
export function roomTitle({ id, name }: Pick<Room, "id" | "name">): string {
  if (name && name !== id) return name;
  if (!id) return "Somewhere unmapped";
  return isRoomNumber(id) ? `Room ${id}` : capital(id.replace(/[-_]+/g, " "));
}

/** With no room, the screen goes back to following the party. */
export function showRoom(room: string | undefined): void {
  chosenRoom.value = room === undefined ? undefined : { excursion: shownExcursion.value?.id, room };
}

export function showExcursion(id: number): void {
  chosenExcursion.value = id;
  showRoom(undefined);
}
