import { useSignal } from "@preact/signals";
import type { VNode } from "preact";
import type { Entry } from "../api/types";
import { CalendarCorrection, ExcursionCorrections } from "../clock/Corrections";
import { writeNote } from "../game/calls";
import { Button, Check, Dialog, type Fields, Form, TextArea, useDraft } from "../kit";
import { useSheet } from "../party/SheetDialog";
import { characterOf, dungeonsInPlay, excursionsInPlay, nameOf } from "../state/campaign";
import { entries, lastSeq } from "../state/journal";
import { roomTitle } from "../state/place";
import { EntryLine } from "./EntryLine";
import { RoomCorrections } from "./RoomCorrections";
import { PlaceCorrection, TimerCorrections } from "./PartyCorrections";

const marksRooms = new Set(["search", "action", "door", "trap", "encounter", "correction"]);
const marksExcursions = new Set(["search", "action", "door", "check", "omen", "timer", "start", "end", "party", "correction"]);
const distinct = (ids: (string | null | undefined)[]): string[] => [...new Set(ids.flatMap((id) => id || []))];

/** The corrections that fit what an entry touched. A note about it always does. */
export function PutRight({ entry, onClose }: { entry: Entry; onClose: () => void }): VNode {
  const { action, dungeon = "", events } = entry;
  const [openSheet, sheet] = useSheet();
  const chosen = useSignal(0);
  // The dialog covers the journal, so it says itself that a correction went through.
  const openedAt = useSignal(lastSeq.peek());
  const corrected = entries.value.find((later) => later.seq > openedAt.value && later.action === "correction");
  const people = distinct(events.flatMap((event) => [event.character, ...(event.characters ?? [])])).filter(characterOf);
  const rooms =
    dungeon && marksRooms.has(action) ? distinct(events.flatMap((event) => [event.room, event.type === "action" ? event.to : null])) : [];
  const excursion = marksExcursions.has(action) ? excursionsInPlay.value.find(({ id }) => id === entry.excursion) : undefined;
  const isDated = action === "end" || events.some((event) => event.day !== undefined);

  const ways: [label: string, body: VNode][] = rooms.map((room) => [
    roomTitle(dungeonsInPlay.value?.get(dungeon)?.rooms.get(room) ?? { id: room }),
    <RoomCorrections key={room} dungeon={dungeon} room={room} />,
  ]);
  if (excursion) ways[action === "action" ? "unshift" : "push"](["The excursion", <ExcursionCorrections excursion={excursion} />]);
  if (excursion?.status === "open") {
    ways.push(["Where they are", <PlaceCorrection excursion={excursion} entry={entry} />]);
    ways.push(["Lights and effects", <TimerCorrections excursion={excursion} entry={entry} />]);
  }
  if (isDated) ways.push(["The calendar", <CalendarCorrection />]);
  ways.push(["A note about it", <NoteAbout entry={entry} onDone={onClose} />]);

  if (sheet) return sheet;
  const shown = Math.min(chosen.value, ways.length - 1);
  return (
    <Dialog title="Put it right" onClose={onClose}>
      <EntryLine entry={entry} />
      <p class="faint">This entry cannot be undone as things stand. Change what it left behind, or write down your ruling.</p>
      <div class="row buttons" role="group" aria-label="What to put right">
        {ways.map(([label], i) => (
          <button key={i} type="button" aria-pressed={i === shown} onClick={() => (chosen.value = i)}>
            {label}
          </button>
        ))}
        {people.map((id) => (
          <button key={id} type="button" onClick={() => openSheet(id)}>
            {nameOf(id)}’s sheet
          </button>
        ))}
      </div>
      {ways[shown]?.[1]}
      <div role="status">{corrected && <EntryLine entry={corrected} />}</div>
    </Dialog>
  );
}

function NoteAbout({ entry, onDone }: { entry: Entry; onDone: () => void }): VNode {
  const draft = useDraft(`ruling.${entry.seq}`, { lasting: true });
  async function write(fields: Fields): Promise<unknown> {
    const body = { text: fields.raw("text").trim(), about: entry.seq, hidden: fields.checked("hidden") || undefined };
    const done = await writeNote(body);
    if (done) onDone();
    return done;
  }
  return (
    <Form label="Note about this entry" layout="stack" draft={draft} onSubmit={write}>
      <TextArea label="Your ruling" name="text" required />
      <Check name="hidden" initial={entry.hidden}>
        Hidden from players
      </Check>
      <Button look="primary">Write</Button>
    </Form>
  );
}
