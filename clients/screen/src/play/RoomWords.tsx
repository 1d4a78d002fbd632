// A room's words, and what one press can make of those that are selected.

import type { VNode } from "preact";
import { useRef } from "preact/hooks";
import type { Room } from "../api/types";
import { meet, writeNote } from "../game/calls";
import { actors, group, shownPlace } from "../game/group";
import { Button, type Parent } from "../kit";
import { addSecret, loadTreasure, setAreas } from "../notes/calls";
import { selectByKey, useSelectedWords } from "../notes/selection";
import { isReferee } from "../state/campaign";
import { roomName, shownExcursion } from "../state/place";
import { nextOfEachKind, rule } from "./rulings";

interface Props {
  dungeon: string;
  room: Room;
}

export function RoomWords({ dungeon, room, children }: Props & Parent): VNode {
  const [box, bar] = [useRef<HTMLDivElement>(null), useRef<HTMLDivElement>(null)];
  const selected = useSelectedWords(box, shownPlace.value);
  const [referee, text] = [isReferee.value, selected.value];

  function drop(): void {
    getSelection()?.removeAllRanges();
    selected.value = "";
  }

  function onKeyDown(event: KeyboardEvent): void {
    if (event.key === "Escape") return drop();
    if (!box.current || event.target !== box.current) return;
    if (event.key !== "Enter") return selectByKey(event, box.current);
    event.preventDefault();
    bar.current?.querySelector<HTMLElement>(".suggestions button")?.focus();
  }

  const use = (label: string, call: () => Promise<unknown>): VNode => (
    <Button key={label} onClick={async () => (await call()) && drop()}>
      {label}
    </Button>
  );
  return (
    <>
      {/* The key has the next room read from its top. */}
      <div
        key={room.id}
        ref={box}
        class="words"
        role="group"
        aria-label="The room's words"
        tabIndex={0}
        onKeyDown={referee ? onKeyDown : undefined}
      >
        {children}
        {referee && shownExcursion.value && <Split dungeon={dungeon} room={room} />}
      </div>
      {referee && text && (
        <div ref={bar} class="selected" role="group" aria-label="The selected words" onKeyDown={onKeyDown}>
          <header>
            <q>{text.length > 110 ? `${text.slice(0, 60)} … ${text.slice(-40)}` : text}</q>
            <Button look="quiet" label="Drop the selected words" onClick={drop}>
              Drop
            </Button>
          </header>
          <div class="suggestions">
            {nextOfEachKind.value.map((find) => {
              const where = find.room && find.room !== room.id ? ` in ${roomName(find.room)}` : "";
              return use(`Rule it the ${find.finds}${where}`, () => rule(find, { text }));
            })}
            {use("Read out", () => writeNote({ text }))}
            {group.value.length > 0 && use("Meet it", () => meet({ monster: text }))}
            {actors.value.length > 0 && use("Load it", () => loadTreasure(dungeon, room.id, text))}
            {use("Keep it secret", () => addSecret(dungeon, room.id, text))}
          </div>
        </div>
      )}
    </>
  );
}

const halves = { tall: ["north half", "south half"], wide: ["west half", "east half"] };
const quadrants = ["north-west", "north-east", "south-west", "south-east"];

/** Areas that the referee wrote, or that secrets lie in, are left to the editor. */
function Split({ dungeon, room }: Props): VNode | null {
  const { areas, rects, secrets } = room;
  const isMade = [halves.tall, halves.wide, quadrants].some((made) => made.join() === areas.join());
  if (room.effective?.unkeyed || (areas.length > 0 && !isMade) || secrets.some((secret) => secret.area)) return null;
  const span = (from: "x" | "y", size: "w" | "h"): number =>
    Math.max(...rects.map((rect) => rect[from] + rect[size])) - Math.min(...rects.map((rect) => rect[from]));
  const ways = { "In halves": span("x", "w") > span("y", "h") ? halves.wide : halves.tall, "In quadrants": quadrants, Whole: [] };
  return (
    <div class="deeds" role="group" aria-label="Search a big room">
      <span class="help">Search a big room</span>
      {Object.entries(ways).map(
        ([label, split]) =>
          split.length !== areas.length && (
            <Button key={label} look="quiet" onClick={() => setAreas(dungeon, room.id, split)}>
              {label}
            </Button>
          ),
      )}
    </div>
  );
}
