// What the referee has set for the next press that can use it: real dice, and how the clock is to move.

import { effect, untracked } from "@preact/signals";
import { Refusal } from "tenfoot-client";
import type { EnteredDice, Entry, Schemas } from "../api/types";
import { parseFaces, Unreadable, writeFaces } from "../kit";
import type { Draft, Values } from "../kit/draft";
import { entries } from "../state/journal";
import { Fields } from "../text/fields";
import { excursionChoices } from "./choices";

export const purposes = [
  ["wandering", "Wandering checks"],
  ["hazard", "Hazard die"],
  ["encounter", "Which monster"],
  ["surprise", "Surprise, party first"],
  ["distance", "Distance"],
  ["reaction", "Reaction"],
  ["door", "Doors and locks"],
  ["trap", "Traps"],
  ["duration", "How long an effect lasts"],
  ["scavenge", "Scavenge table"],
  ["insight", "Insight table"],
  ["setback", "Setback table"],
  ["omen", "Omen table"],
  ["table", "Other tables"],
  ["inline", "Dice within a result"],
] as const;

export const lengths = [
  ["turns", "Turns"],
  ["minutes", "Minutes"],
] as const;

/** Whether a spare face of this purpose goes on waiting under Real dice. */
export const mayWait = (purpose: string): boolean => purposes.some(([key]) => key === purpose);

/** Its controls are named by purpose. Faces wait here until a press needs them. */
export const realDice = excursionChoices("real dice");
export const timing = excursionChoices("timing");

/** The waiting faces that each entry used, by its seq. */
const spent = excursionChoices("spent dice");

const inARow = (...texts: (string | undefined)[]): string => texts.filter(Boolean).join(" ");

// A die was rolled at the table even if the press was a slip, so an undo gives its face back.
effect(() => {
  for (const { seq, undone } of entries.value) {
    const used = undone && spent.get(String(seq));
    if (!used) continue;
    untracked(() => {
      spent.clear(String(seq));
      for (const [purpose, text] of Object.entries(JSON.parse(used) as Values)) realDice.set(purpose, inARow(text, realDice.get(purpose)));
    });
  }
});

/** What the press under way has taken, as it was typed. */
let taken: { dice: Record<string, string>; timing: boolean } = { dice: {}, timing: false };

/** A box may be folded away or out of sight, so the page says it too. */
function refuse(draft: Draft, name: string, words: string): Unreadable {
  draft.faults.value = { [name]: words };
  const label = [...purposes, ...lengths].find(([key]) => key === name)?.[1];
  return new Unreadable("", label ? `${draft === realDice ? "Real dice" : "Time"}, “${label}”: ${words}` : words);
}

function reading<T>(draft: Draft, read: () => T): T {
  try {
    return read();
  } catch (error) {
    throw error instanceof Unreadable ? refuse(draft, error.field, error.message) : error;
  }
}

/** The waiting faces, with a form's own in place of any for the same purpose. Call it inside `attemptPlay`. */
export function enteredDice(own: EnteredDice = {}): EnteredDice {
  const dice = Object.fromEntries(Object.entries(own).filter(([, faces]) => faces?.length));
  for (const [purpose] of purposes) {
    const text = realDice.get(purpose);
    if (!text?.trim() || dice[purpose]) continue;
    dice[purpose] = reading(realDice, () => parseFaces(purpose, text));
    taken.dice[purpose] = text;
  }
  return dice;
}

export function enteredTiming(): Pick<Schemas["ActionRequest"], "hold" | "check" | "turns" | "minutes"> {
  const typed = new FormData();
  for (const [name] of lengths) typed.set(name, timing.get(name) ?? "");
  const [turns, minutes] = lengths.map(([name]) => reading(timing, () => new Fields(typed).number(name)));
  if (turns !== undefined && minutes !== undefined) throw refuse(timing, "minutes", "Give turns or minutes, not both.");
  taken.timing = true;
  return { turns, minutes, hold: timing.ticked("hold") || undefined, check: timing.ticked("unchecked") ? false : undefined };
}

/** Moves a refusal of something that was set here to its box. */
function shownAtItsBox(error: unknown): unknown {
  for (const fault of error instanceof Refusal ? (error.problem.errors ?? []) : []) {
    const [, field = "", purpose = ""] = fault.pointer.split("/");
    if (field === "dice" && taken.dice[purpose]) return refuse(realDice, purpose, fault.message);
    if (taken.timing && timing.get(field)) return refuse(timing, field, fault.message);
  }
  return error;
}

function takeUsedFaces({ seq, referee }: Partial<Entry>): void {
  const used: Values = {};
  for (const [purpose] of purposes) {
    const [sent, spare] = [taken.dice[purpose], referee?.unused_dice?.[purpose] ?? []];
    if (sent === undefined) {
      // These came from a form's own box.
      if (spare.some(Boolean)) realDice.set(purpose, inARow(realDice.get(purpose), writeFaces(spare)));
      continue;
    }
    if (realDice.get(purpose) === sent) realDice.set(purpose, writeFaces(spare));
    const faces = parseFaces(purpose, sent);
    if (faces.length > spare.length) used[purpose] = writeFaces(faces.slice(0, faces.length - spare.length));
  }
  if (Object.keys(used).length > 0) spent.set(String(seq), JSON.stringify(used));
}

/** Makes a call, and then clears what it used. Faces that it had no need of go on waiting. */
export async function clearingUsed<T>(call: () => Promise<T>): Promise<T> {
  try {
    const reply = await call();
    takeUsedFaces(reply ?? {});
    if (taken.timing) timing.clear();
    return reply;
  } catch (error) {
    throw shownAtItsBox(error);
  } finally {
    taken = { dice: {}, timing: false };
  }
}
