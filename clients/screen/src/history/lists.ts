// What the history's filters choose from.

import { useMemo } from "preact/hooks";
import type { Excursion } from "../api/types";
import { listDungeons, listExcursions, useFullDungeon } from "../game/documents";
import type { Option } from "../kit";
import { excursionsInPlay, isReferee } from "../state/campaign";
import { entries } from "../state/journal";
import { roomTitle } from "../state/place";
import { type Reading, useReading } from "../state/reading";
import { collator } from "../text/words";

const inPlay = (): string => excursionsInPlay.value.map((excursion) => `${excursion.id} ${excursion.status}`).join();

/** The last entry that may have changed an excursion after its end. */
const lastChange = (): number | undefined =>
  entries.value.find(({ action }) => ["share", "character", "correction", "undo"].includes(action))?.seq;

/** Newest first. Those in play are as the stream has them. */
export function useExcursions(): Reading<Excursion[]> {
  const { value, trouble } = useReading("excursions", listExcursions, [inPlay(), lastChange()]);
  return { value: value?.map((excursion) => excursionsInPlay.value.find(({ id }) => id === excursion.id) ?? excursion).reverse(), trouble };
}

export function useDungeons(): Option[] {
  return useReading("dungeons", listDungeons, [inPlay()]).value?.map(({ id, name }) => [id, name ?? id]) ?? [];
}

export function useRooms(dungeon: string | undefined): Option[] | undefined {
  const [rooms, inPrepOrder] = [useFullDungeon(dungeon).value?.rooms, isReferee.value];
  return useMemo(() => {
    const options = rooms && [...rooms.values()].map((room): Option => [room.id, roomTitle(room)]);
    return inPrepOrder ? options : options?.sort(([, a], [, b]) => collator.compare(a, b));
  }, [rooms, inPrepOrder]);
}

const labelOf = (options: Option[], value: string): string => options.find(([key]) => key === value)?.[1] ?? value;

export const excursionTitle = (excursion: Excursion, dungeons: Option[]): string =>
  `${excursion.id}. ${labelOf(dungeons, excursion.dungeon)}`;
