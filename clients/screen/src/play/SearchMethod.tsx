// The referee's other ways of searching, and what each needs to know.

import type { VNode } from "preact";
import type { DungeonState } from "tenfoot-client";
import type { Room, Schemas } from "../api/types";
import { namedRoom, waysOf } from "../game/rooms";
import { Check, type Draft, type Fields, Input, type Option, Select, Unreadable } from "../kit";
import { nameOf } from "../state/campaign";
import { roomName, shownExcursion } from "../state/place";
import { capital, together } from "../text/words";
import { RoomBox } from "./RoomBox";

export type Method = NonNullable<Schemas["SearchRequest"]["method"]>;

export const methods: readonly (readonly [Method, string])[] = [
  ["general", "The search die"],
  ["secret_doors", "For secret doors"],
  ["room_traps", "For traps"],
  ["features", "For something hidden"],
  ["listen", "Listen at a door"],
  ["described", "A described action"],
];

/** No spot or room is spelt with an outer space, so these cannot be mistaken for one. */
const [unchosen, elsewhere] = [" unchosen", " elsewhere"];

function spotsOf(room: Room, method: Method, area: string | undefined): Option[] {
  if (method === "listen") {
    const behind = [...new Set(waysOf(room).flatMap((way) => way.to ?? []))];
    return behind.length > 0 ? [...behind.map((id): Option => [id, roomName(id)]), [elsewhere, "Another room"]] : [];
  }
  const inArea = room.secrets.filter((secret) => !secret.area || secret.area.toLowerCase() === area?.toLowerCase());
  const spots = [...new Set(inArea.flatMap((secret) => secret.spot?.trim() || []))].map((spot): Option => [spot, capital(spot)]);
  return spots.length > 0 ? [[unchosen, "Choose a spot"], ...spots, [elsewhere, "Somewhere else"]] : [];
}

interface Props {
  room: Room;
  method: Method;
  area?: string;
  draft: Draft;
}

const alike = (a = "", b = ""): boolean => a.trim().toLowerCase() === b.trim().toLowerCase();

const triedIn = ({ room, method, area }: Props): Schemas["TriedSpot"][] =>
  (shownExcursion.value?.referee?.tried ?? []).filter(
    (tried) => tried.room === room.id && tried.method === method && (method === "listen" || alike(tried.area, area)),
  );

/** Those who have had their one try at the spot on show. The server may also know it under another spelling, and then refuses. */
export function haveTried(props: Props): string[] {
  const { room, method, area, draft } = props;
  const chosen = draft.choice("where", spotsOf(room, method, area)) ?? elsewhere;
  const spot = chosen === elsewhere ? draft.get("spot") : chosen;
  return draft.ticked("force") ? [] : (triedIn(props).find((tried) => alike(tried.spot, spot))?.characters ?? []);
}

function Tried(props: Props): VNode | null {
  const place = (spot = ""): string => (props.method === "listen" ? roomName(spot) : capital(spot) || "No spot named");
  const tried = triedIn(props);
  return tried.length === 0 ? null : (
    <ul class="help whole" aria-label="Tried already">
      {tried.map(({ spot, characters }) => (
        <li key={spot}>
          {place(spot)}: {together(characters.map(nameOf))} {characters.length > 1 ? "have" : "has"} tried
        </li>
      ))}
    </ul>
  );
}

export function MethodBoxes(props: Props): VNode | null {
  const { room, method, area, draft } = props;
  if (method === "general") return null;
  if (method === "described") return <Input label="What they find" name="text" required />;
  const spots = spotsOf(room, method, area);
  const typed = (draft.choice("where", spots) ?? elsewhere) === elsewhere;
  const label = method === "listen" ? "Room behind the door" : "Spot";
  return (
    <>
      {spots.length > 0 && <Select label={label} name="where" options={spots} />}
      {typed && method === "listen" && <RoomBox label={spots.length > 0 ? "Which room" : label} name="spot" required />}
      {typed && method !== "listen" && <Input label={spots.length > 0 ? "Where" : "Spot, if any"} name="spot" />}
      <Check name="force">Allow another try</Check>
      <Tried {...props} />
    </>
  );
}

export function readSpot(fields: Fields, method: Method, dungeon: DungeonState): string | undefined {
  const chosen = fields.raw("where");
  if (chosen === unchosen) throw new Unreadable("where", "Choose where they look. A search finds only what is at its spot.");
  if (chosen && chosen !== elsewhere) return chosen;
  return method === "listen" ? namedRoom(dungeon, "spot", fields.raw("spot")) : fields.text("spot");
}
