import { useSignal } from "@preact/signals";
import type { VNode } from "preact";
import { useEffect, useMemo, useRef } from "preact/hooks";
import type { Room } from "../api/types";
import { Button, Fold, Panel, Tag, Waiting } from "../kit";
import { count } from "../kit/words";
import { DungeonMap } from "../map/DungeonMap";
import { levelOf } from "../map/level";
import { rules } from "../state/campaign";
import { useReading } from "../state/reading";
import { go, linkTo } from "../state/route";
import { BackToLibrary } from "./BackToLibrary";
import { type Labelled, readSite, roomLabel, type Shelves, type Site, titleOf } from "./documents";
import { DungeonDialog, LevelDialog, wanderingWords } from "./DungeonDialogs";
import { deleteDungeon, DungeonExports } from "./DungeonFiles";
import { LongList } from "./LongList";
import { RoomDialog } from "./RoomDialog";
import { Lore, RoomText } from "./RoomText";

interface Props {
  id: string;
  /** The room that the address names. */
  room: string | undefined;
  shelves: Shelves;
}

export function DungeonPage({ id, room, shelves }: Props): VNode {
  const site = useReading(id, () => readSite(id));
  return (
    <div class="spread">
      <BackToLibrary />
      {site.value ? (
        <>
          <div class="column">
            <About site={site.value} shelves={shelves} />
            <RoomList site={site.value} />
          </div>
          <Atlas site={site.value} room={room} shelves={shelves} />
        </>
      ) : (
        <Waiting on={site} />
      )}
    </div>
  );
}

function About({ site, shelves: { dungeons, tables } }: { site: Site; shelves: Shelves }): VNode {
  const dungeon = site.doc;
  const editing = useSignal<number | "dungeon">();
  const close = (): void => void (editing.value = undefined);
  const levels = useMemo(() => {
    const numbers = [...[...site.rooms.values()].map(levelOf), ...(dungeon.levels ?? []).map(({ level }) => level)];
    return [...new Set(numbers.length ? numbers : [1])].sort((a, b) => a - b);
  }, [site]);
  return (
    <Panel
      title={dungeons.find(({ id }) => id === dungeon.id)?.label ?? titleOf(dungeon)}
      aside={<Button onClick={() => (editing.value = "dungeon")}>Edit the dungeon</Button>}
    >
      <p class="tags">
        <Tag>{count(site.rooms.size, "room")}</Tag>
        {dungeon.improvised && <Tag>run from a book</Tag>}
      </p>
      <Fold title="Notes, insights and tables">
        <p class="aside">{dungeon.notes || "No notes yet."}</p>
        <Lore of={dungeon} tables={tables} />
      </Fold>
      <Fold title={`Levels (${levels.length})`}>
        {levels.map((number) => {
          const level = dungeon.levels?.find((one) => one.level === number);
          return (
            <div key={number} class="stack">
              <p>
                Level {number} has {wanderingWords({ ...rules.value?.wandering, ...level?.wandering })}.{" "}
                <Button look="quiet" onClick={() => (editing.value = number)}>
                  Edit level {number}
                </Button>
              </p>
              {level && <Lore of={level} tables={tables} />}
            </div>
          );
        })}
        <p class="help">For a further level, give a room that level's number, or import a file as a level of this dungeon.</p>
      </Fold>
      <DungeonExports dungeon={dungeon} levels={site.rooms.size ? levels : []} />
      <Button look="quiet" onClick={() => deleteDungeon(site)}>
        Delete this dungeon
      </Button>
      {editing.value === "dungeon" && <DungeonDialog dungeon={dungeon} tables={tables} onClose={close} />}
      {typeof editing.value === "number" && <LevelDialog dungeon={dungeon} level={editing.value} tables={tables} onClose={close} />}
    </Panel>
  );
}

function wordsOf(room: Labelled<Room>): string {
  const things = [...room.secrets, ...(room.treasure ?? [])].map(({ text }) => text);
  return [room.label, room.description, room.notes, ...things, ...(room.creatures ?? []).map(({ name }) => name)].join(" ");
}

function RoomList({ site }: { site: Site }): VNode {
  const adding = useSignal(false);
  const rooms = useMemo(() => [...site.rooms.values()], [site]);
  const manyLevels = useMemo(() => new Set(rooms.map(levelOf)).size > 1, [rooms]);
  const none = site.doc.improvised ? "Rooms appear here as the party reaches them." : "No rooms yet. The first that you add is the way in.";
  return (
    <Panel title="Rooms" aside={<Button onClick={() => (adding.value = true)}>Add a room</Button>}>
      {rooms.length === 0 && <p class="faint">{none}</p>}
      <LongList of="rooms" items={rooms} words={wordsOf}>
        {(room) => (
          <>
            <a href={linkTo("library", "dungeons", site.doc.id, room.id)}>{room.label}</a>
            <span class="tags">
              {manyLevels && <Tag>level {levelOf(room)}</Tag>}
              {room.visited && <Tag tone="good">visited</Tag>}
            </span>
          </>
        )}
      </LongList>
      {adding.value && <RoomDialog dungeon={site.doc.id} room="" onClose={() => (adding.value = false)} />}
    </Panel>
  );
}

const nobody: never[] = [];

function Atlas({ site, room: named, shelves }: { site: Site; room: string | undefined; shelves: Shelves }): VNode | null {
  const editing = useSignal<string>();
  const card = useRef<HTMLDivElement>(null);
  // A book has rooms that nothing is written of yet.
  const id = named && (site.rooms.has(named) || site.doc.improvised) ? named : site.rooms.keys().next().value;
  const room = site.rooms.get(id ?? "");
  useEffect(() => void (named && card.current?.querySelector("header")?.scrollIntoView({ block: "nearest" })), [named]);
  if (!id) return null;
  return (
    <div class="column">
      <Panel title="Map">
        <DungeonMap
          rooms={site.rooms}
          party={nobody}
          shown={id}
          referee
          onPick={(picked) => go("library", "dungeons", site.doc.id, picked)}
        />
      </Panel>
      <div ref={card}>
        <Panel title={roomLabel(site, id)} kind="card" aside={<Button onClick={() => (editing.value = id)}>Edit the room</Button>}>
          {room && <RoomText room={room} site={site} tables={shelves.tables} />}
        </Panel>
      </div>
      {editing.value && <RoomDialog dungeon={site.doc.id} room={editing.value} onClose={() => (editing.value = undefined)} />}
    </div>
  );
}
