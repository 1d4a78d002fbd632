// Brings chat up to the journal. The world's place says what is done, so a message that was deleted by hand stays deleted.

import type { Schemas } from "tenfoot-client";
import { explain } from "./link";
import { type Message, messageFor, messageId } from "./message";
import type { PlayerView } from "./player-view";
import type { Place, World } from "./world";

type Entry = Schemas["Entry"];

/** More than this at once is an evening played elsewhere, whose dice nobody wants to sit through. */
export const mostAtOnce = 50;

/** The end of the journal, where a world starts. */
export async function latestPlace(view: PlayerView): Promise<Place> {
  const [last] = await view.lastEntries(1);
  return { campaign: view.campaign, seq: last?.seq ?? 0, at: last?.at ?? null, moment: null };
}

/** Gives the entries after a place, or undefined if the journal has gone back to before it. */
export async function entriesSince(view: PlayerView, { seq, at }: Place): Promise<Entry[] | undefined> {
  if (seq === 0) return view.entriesAfter(0);
  const [known, ...later] = await view.entriesAfter(seq - 1);
  return known?.seq === seq && known.at === at ? later : undefined;
}

/** Where to go on from in a restored journal. An entry later than the world's place was played since the restore, and is still to post. */
async function placeAfterRestore(view: PlayerView, { at }: Place): Promise<Pick<Place, "seq" | "at">> {
  const known = (await view.lastEntries(1000)).find((entry) => Date.parse(entry.at) <= Date.parse(at ?? ""));
  return known ?? { seq: 0, at: null };
}

/** Posts what is new and takes back what is undone, for as long as this tab is the writer. */
export async function updateChat(view: PlayerView, world: World, place: Place, isWriter: () => boolean): Promise<void> {
  const reach = async ({ seq, at }: Pick<Place, "seq" | "at">): Promise<void> => {
    if (isWriter()) await world.savePlace({ ...(world.place() ?? place), seq, at });
  };
  let entries = await entriesSince(view, place);
  if (!entries) {
    const restored = await placeAfterRestore(view, place);
    await reach(restored);
    entries = await view.entriesAfter(restored.seq);
  }

  const news = entries.flatMap((entry) => {
    const message = messageFor(view.campaign, entry);
    return message ? [[entry, message] as const] : [];
  });
  const messages = new Map(news.slice(-mostAtOnce));
  if (news.length > mostAtOnce)
    world.warn(`Chat gets the last ${mostAtOnce} of ${news.length} new entries. The rest are in Tenfoot's journal.`);

  for (const entry of entries) {
    for (const id of await undoneBy(view, entry)) if (isWriter() && world.hasMessage(id)) await world.deleteMessage(id);
    if (!isWriter()) return;
    const message = messages.get(entry);
    if (message) await post(world, message, entry.seq);
    if (message || entry === entries.at(-1)) await reach(entry);
  }
}

async function undoneBy(view: PlayerView, { events }: Entry): Promise<string[]> {
  const ids: string[] = [];
  for (const { type, seq } of events) if (type === "undone" && seq) ids.push(messageId(view.campaign, await view.entry(seq)));
  return ids;
}

/** A message that the game system will not take must not hold up all that follow it. */
async function post(world: World, message: Message, seq: number): Promise<void> {
  try {
    if (!world.hasMessage(message.id)) await world.post(message);
  } catch (error) {
    if (!world.hasMessage(message.id)) world.warn(`Foundry did not take entry ${seq} into chat. ${explain(error)}`);
  }
}
