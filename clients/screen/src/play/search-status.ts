import type { Excursion, Room } from "../api/types";
import { rules } from "../state/campaign";

export interface SearchStatus {
  exhausted: boolean;
  mayScavenge: boolean;
  mayLearn: boolean;
  lastFace: number | undefined;
}

/** What a character can still get from searching an area of a room, read from the excursion's record of searches. */
export function searchStatus(trip: Excursion, character: string, room: Room, area = ""): SearchStatus {
  const inRoom = trip.searches.filter((record) => (record.room ?? "") === room.id);
  const own = inRoom.filter((record) => record.character === character);
  const inArea = own.find((record) => (record.area ?? "").toLowerCase() === area.toLowerCase());
  const sharing = rules.value?.search?.find_limit === "party" ? inRoom : own;
  return {
    exhausted: inArea?.exhausted ?? false,
    mayScavenge: !sharing.some((record) => record.scavenged),
    mayLearn: !sharing.some((record) => record.insight),
    lastFace: inArea?.last_face ?? undefined,
  };
}
