import type { VNode } from "preact";
import { useId, useMemo } from "preact/hooks";
import { api } from "../api/client";
import { ok } from "../api/replies";
import type { Character, Dungeon, Schemas } from "../api/types";
import { listDungeons, useFullDungeon } from "../game/documents";
import { namedRoom, numbered } from "../game/rooms";
import { Button, Check, type Fields, Fold, Form, Input, type Option, Select, Unreadable, useDraft, Waiting } from "../kit";
import { attempt } from "../state/attempt";
import { excursionsInPlay, inCampaign, nameOf, openExcursions } from "../state/campaign";
import { showExcursion } from "../state/place";
import { useReading } from "../state/reading";
import { linkTo } from "../state/route";
import { ProcedureBox } from "./ProcedureBox";
import { stillAbove } from "./excursion";

/** Starts an excursion, or says what is still needed for one. */
export function StartExcursion(): VNode {
  const { value: dungeons, trouble } = useReading("dungeons", listDungeons);
  const free = stillAbove();
  if (!dungeons) return <Waiting on={{ trouble }} />;
  if (dungeons.length > 0 && free.length > 0) return <StartForm dungeons={dungeons} free={free} />;
  return (
    <>
      {dungeons.length === 0 && (
        <p>
          You need a dungeon. <a href={linkTo("library")}>Add one in the Library</a>: paste your own key, or just name a book that you run
          from.
        </p>
      )}
      {free.length === 0 && (
        <p>
          {openExcursions.value.length > 0 ? "Everyone is below already." : "You need someone to go below."}{" "}
          <a href={linkTo("party")}>Add a character to the Party</a>: a name is enough.
        </p>
      )}
    </>
  );
}

function StartForm({ dungeons, free }: { dungeons: Schemas["DungeonSummary"][]; free: Character[] }): VNode {
  const draft = useDraft();
  const options = dungeons.map(({ id, name }): Option => [id, name ?? id]);
  const last = excursionsInPlay.value.at(-1)?.dungeon;
  const dungeon = draft.choice("dungeon", options, last) ?? "";
  const { value: full, trouble } = useFullDungeon(dungeon);
  const key = full?.doc;

  async function start(fields: Fields): Promise<unknown> {
    const [characters, where] = [fields.all("goes"), fields.text("room")];
    const room =
      where && key?.improvised ? namedRoom({ header: key, rooms: new Map(key.rooms.map((r) => [r.id, r])) }, "room", where) : where;
    if (characters.length === 0) throw new Unreadable("", "Tick at least one character to go below.");
    const body = { dungeon, room, characters };
    const started = await attempt(() => ok(api.POST("/v1/campaigns/{campaign}/excursions", { params: { path: inCampaign() }, body })));
    if (started) showExcursion(started.reply.id);
    return started;
  }

  const ticks = (npc: boolean): VNode[] =>
    free
      .filter((c) => Boolean(c.npc) === npc)
      .map(({ id }) => (
        <Check key={id} name="goes" value={id} initial={!npc}>
          {nameOf(id)}
        </Check>
      ));

  return (
    <Form label="Start an excursion" layout="stack" draft={draft} onSubmit={start}>
      <Select label="Dungeon" name="dungeon" options={options} initial={last} onChange={() => draft.clear("room")} />
      {key ? <StartingRoom dungeon={key} /> : <p class="help">{trouble ?? "Reading its rooms…"}</p>}
      <fieldset class="ticks">
        <legend>Who goes</legend>
        {ticks(false)}
      </fieldset>
      {free.some((c) => c.npc) && (
        <Fold title="Retainers">
          <div class="ticks">{ticks(true)}</div>
        </Fold>
      )}
      <ProcedureBox />
      <Button look="primary">Go below</Button>
    </Form>
  );
}

function StartingRoom({ dungeon }: { dungeon: Dungeon }): VNode {
  const list = useId();
  const rooms = useMemo(() => {
    const deep = new Set(dungeon.rooms.map((room) => room.level ?? 1)).size > 1;
    return dungeon.rooms.map((room): Option => [room.id, numbered(room) + (deep ? `, level ${room.level ?? 1}` : "")]);
  }, [dungeon]);
  if (!dungeon.improvised) return <Select label="Starting room" name="room" options={rooms} />;
  return (
    <>
      <Input label="Starting room" name="room" list={list} help="Its number or name in your book. Left empty, they start at the way in." />
      <datalist id={list}>
        {dungeon.rooms.map((room) => (
          <option key={room.id} value={numbered(room)} />
        ))}
      </datalist>
    </>
  );
}
