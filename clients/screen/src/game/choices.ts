// What has been chosen for a press that is still to come: ticks, an area, typed faces. A choice is filed under the excursion or the room
// that it was made for, so a look elsewhere leaves it be. The tab keeps it through a reload, and no other tab can use it a second time.

import { signal } from "@preact/signals";
import { useMemo } from "preact/hooks";
import { recall, remember } from "tenfoot-common/storage";
import { Draft, seatName, type Values } from "../kit/draft";
import { shownExcursion, shownRoomId } from "../state/place";

const storageKey = "tenfoot.choices";
const filed = signal(recall<Record<string, Values>>("sessionStorage", storageKey) ?? {});

function keep(all: [string, Values][]): void {
  filed.value = Object.fromEntries(all.filter(([, values]) => Object.keys(values).length > 0));
  remember("sessionStorage", storageKey, filed.peek());
}

const draftUnder = (key: () => string): Draft =>
  new Draft({
    read: () => filed.value[key()] ?? {},
    write: (values) => keep(Object.entries({ ...filed.peek(), [key()]: values })),
  });

const inExcursion = (): string => `${seatName()}/${shownExcursion.value?.id}`;
const inRoom = (room: string | undefined): string => `${inExcursion()}/${room ?? ""}/`;

/** A form's choices for whichever excursion is on show. */
export const excursionChoices = (form: string): Draft => draftUnder(() => `${inExcursion()} ${form}`);

export const useExcursionChoices = (form: string): Draft => useMemo(() => excursionChoices(form), [form, inExcursion()]);

/** A form's choices for one room of the excursion on show. */
export function roomChoices(form: string, room: string | undefined): Draft {
  const key = inRoom(room) + form;
  return draftUnder(() => key);
}

/** The draft of a form that acts in the room on show. */
export const useChoices = (form: string): Draft => useMemo(() => roomChoices(form, shownRoomId.value), [form, inRoom(shownRoomId.value)]);

export function forgetChoicesIn(room: string): void {
  keep(Object.entries(filed.peek()).filter(([key]) => !key.startsWith(inRoom(room))));
}
