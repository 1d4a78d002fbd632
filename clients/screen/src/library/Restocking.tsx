// Between evenings: what play has taken from a dungeon's rooms, and the monsters proposed for them.

import type { VNode } from "preact";
import { api } from "../api/client";
import { ok } from "../api/replies";
import type { Excursion, GameEvent, Room } from "../api/types";
import { goldToShare, thingsToGive } from "../clock/Haul";
import { atDungeon, type FullDungeon, type Labelled, listExcursions } from "../game/documents";
import { Button, type Fields, Form, Input, LazyFold, type Option, Panel, Select, Tag, Waiting } from "../kit";
import { attempt } from "../state/attempt";
import { characterOf, nameOf } from "../state/campaign";
import { entries, readJournal } from "../state/journal";
import { useReading } from "../state/reading";
import { linkTo } from "../state/route";
import { figure, together } from "../text/words";
import { LongList } from "./LongList";
import { openRoom, writeRoom } from "./room-calls";

interface OfDungeon {
  dungeon: FullDungeon;
}

export function Restocking({ dungeon }: OfDungeon): VNode | null {
  if (![...dungeon.rooms.values()].some((room) => room.visited)) return null;
  return (
    <Panel title="Between evenings">
      <LazyFold title="Restock">
        <RestockForm dungeon={dungeon} />
        <Rooms dungeon={dungeon} />
      </LazyFold>
    </Panel>
  );
}

function RestockForm({ dungeon }: OfDungeon): VNode {
  const visited = [...dungeon.rooms.values()].filter((room) => room.visited).map(({ id, label }): Option => [id, label]);
  function roll(fields: Fields): unknown {
    const [room, faces] = [fields.text("rooms"), fields.faces("dice/restock")];
    const body = { rooms: room ? [room] : undefined, dice: faces.length > 0 ? { restock: faces } : undefined };
    const params = { path: atDungeon(dungeon.doc.id) };
    return attempt(() => ok(api.POST("/v1/campaigns/{campaign}/dungeons/{dungeon}/restocks", { params, body })));
  }
  return (
    <Form label="Restock" layout="stack" onSubmit={roll}>
      <Select
        label="Roll for"
        name="rooms"
        options={[["", "Every visited room that stands empty"], ...visited]}
        help="A 1 or 2 on a d6 proposes a monster. Nothing changes until you key it."
      />
      <Input label="Real dice for the rooms" name="dice/restock" help="In the order of the rooms. Any left out are rolled for you." />
      <Button>Roll to restock</Button>
    </Form>
  );
}

/** The newest roll of each room, among the dungeon's latest restockings. */
async function readRolls(dungeon: string): Promise<Map<string, GameEvent>> {
  const { items } = await readJournal({ action: "restock", dungeon, order: "desc", limit: 50 });
  const rolls = items.reverse().flatMap((entry) => (entry.undone ? [] : entry.events));
  return new Map(rolls.map((roll) => [roll.room ?? "", roll]));
}

async function readDeadParties(dungeon: string): Promise<Excursion[]> {
  const excursions = await listExcursions();
  const died = ({ party }: Excursion): boolean =>
    party.every(({ character, status }) => (status ?? characterOf(character)?.status) === "dead");
  return excursions.filter((excursion) => excursion.dungeon === dungeon && excursion.status !== "cancelled" && died(excursion));
}

/** A party that fell in several rooms is listed in each, since only the referee knows who bore the haul. */
function haulWords(excursion: Excursion, room: string): string[] {
  const fallen = excursion.party.filter((member) => member.room === room).map(({ character }) => nameOf(character));
  const things = thingsToGive(excursion).map(({ text }) => text);
  if (fallen.length === 0 || (goldToShare(excursion) === 0 && things.length === 0)) return [];
  const haul = `${figure(goldToShare(excursion))} gp${things.length > 0 ? ` (${things.join("; ")})` : ""}`;
  const elsewhere = fallen.length < excursion.party.length ? " The rest of the party fell elsewhere." : "";
  return [`${together(fallen)} fell here, and excursion ${excursion.id} left a haul of ${haul}.${elsewhere}`];
}

function lossWords({ creatures = [], treasure = [] }: Room): string[] {
  const gone = creatures.filter((creature) => creature.gone).map(({ id, name }) => name || id);
  const taken = treasure.filter((thing) => thing.taken).map(({ text }) => text);
  return [gone.length > 0 ? `Gone: ${gone.join("; ")}` : [], taken.length > 0 ? `Taken: ${taken.join("; ")}` : []].flat();
}

function Rooms({ dungeon }: OfDungeon): VNode {
  const { id } = dungeon.doc;
  const lastChange = entries.value.find(({ action }) => ["restock", "undo", "end", "character", "correction"].includes(action))?.seq;
  const read = useReading(id, () => Promise.all([readRolls(id), readDeadParties(id)]), [lastChange]);
  if (!read.value) return <Waiting on={read} />;
  const [rolls, deadParties] = read.value;
  const lines = [...dungeon.rooms.values()]
    .map((room) => ({
      room,
      roll: rolls.get(room.id),
      past: [...lossWords(room), ...deadParties.flatMap((excursion) => haulWords(excursion, room.id))],
    }))
    .filter(({ roll, past }) => roll || past.length > 0)
    .sort((a, b) => Number(Boolean(b.roll?.monster)) - Number(Boolean(a.roll?.monster)));
  return (
    <LongList of="rooms to restock" items={lines}>
      {({ room, roll, past }) => (
        <div class="stack">
          <a href={linkTo("library", "dungeons", id, room.id)}>{room.label}</a>
          {past.map((words) => (
            <p key={words} class="faint">
              {words}
            </p>
          ))}
          {roll && <Proposal dungeon={dungeon} room={room} roll={roll} />}
        </div>
      )}
    </LongList>
  );
}

function Proposal({ dungeon, room, roll }: OfDungeon & { room: Labelled<Room>; roll: GameEvent }): VNode {
  const stock = roll.referee?.stock;
  if (!stock) return <p>Nothing new comes.</p>;
  const holds = ({ creatures = [] }: Room): boolean => creatures.some(({ id }) => id === stock.id);
  const key = (): unknown =>
    attempt(async () => {
      const now = await openRoom(dungeon, room.id);
      if (!holds(now.doc)) await writeRoom(dungeon.doc.id, { creatures: [...(now.doc.creatures ?? []), stock] }, now);
    });
  return (
    <p>
      {stock.name}{" "}
      {holds(room) ? (
        <Tag tone="good">keyed</Tag>
      ) : (
        <Button label={`Key it in ${room.label}`} onClick={key}>
          Key it
        </Button>
      )}
    </p>
  );
}
