import { useSignal } from "@preact/signals";
import type { VNode } from "preact";
import { useSeenBy } from "../game/seen-by";
import { purposes } from "../journal/words";
import { type Option, Select } from "../kit";
import { campaign, characters, isReferee } from "../state/campaign";
import { excursionTitle, useDungeons, useExcursions, useRooms } from "./lists";

interface Filters {
  character?: string;
  excursion?: number;
  dungeon?: string;
  room?: string;
  action?: string;
  purpose?: string;
  order: "asc" | "desc";
  as?: "player";
}

export const views: Option[] = [
  ["", "The referee"],
  ["player", "The players"],
];

/** Gives the boxes, and the query that they show. A choice that is no longer on offer is neither shown nor sent. */
export function useFilters({ ofRolls = false } = {}): [Filters, VNode] {
  const chosen = useSignal<Record<string, string>>({});
  const boxes: VNode[] = [];
  function box(name: string, label: string, any: string, options: Option[], alsoDrop = ""): string | undefined {
    const value = options.find(([key]) => key === chosen.value[name])?.[0];
    const choose = (choice: string): void => void (chosen.value = { ...chosen.value, [alsoDrop]: "", [name]: choice });
    if (options.length > 0)
      boxes.push(<Select key={name} label={label} options={[["", any], ...options]} value={value ?? ""} onChange={choose} />);
    return value;
  }

  const [excursions, dungeons] = [useExcursions().value ?? [], useDungeons()];
  const character = box(
    "character",
    "Character",
    "Anyone",
    characters.value.map(({ id, name }) => [id, name ?? id]),
  );
  const number = box(
    "excursion",
    "Excursion",
    "Any",
    excursions.map((excursion) => [String(excursion.id), excursionTitle(excursion, dungeons)]),
    "room",
  );
  const excursion = excursions.find(({ id }) => String(id) === number);
  const dungeon = box("dungeon", "Dungeon", "Any", excursion || dungeons.length < 2 ? [] : dungeons, "room");
  // Two dungeons may each have a room 7, so a room goes with its dungeon.
  const roomsIn = excursion?.dungeon ?? dungeon ?? (dungeons.length === 1 ? dungeons[0]?.[0] : undefined);
  const room = box("room", "Room", "Any", useRooms(roomsIn) ?? []);
  const kinds = campaign.value?.effective.actions?.map(({ action, label }): Option => [action, label]) ?? [];
  const action = box("action", "Kind of entry", "Any", kinds);
  const purpose = box("purpose", "Rolled for", "Anything", ofRolls ? purposes : []);
  const order = box("order", "Order", "Newest first", [["asc", "Oldest first"]]) ? "asc" : "desc";
  const [as, seeAs] = useSeenBy();
  if (isReferee.value) boxes.push(<Select key="as" label="As seen by" options={views} value={as ?? ""} onChange={seeAs} />);

  return [
    { character, excursion: excursion?.id, dungeon: room ? roomsIn : dungeon, room, action, purpose, order, as },
    <div class="history-filters" role="group" aria-label="Filters">
      {boxes}
    </div>,
  ];
}
