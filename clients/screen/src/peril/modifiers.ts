// What the server will add to the dice, worked out here only to ask it for the odds.

import type { Schemas } from "../api/types";
import type { Draft } from "../kit";

/** The whole number in a box: 0 if it is empty, and NaN while it cannot be read. */
export function typedNumber(draft: Draft, name: string): number {
  const text = draft.get(name)?.trim().replace("−", "-") || "0";
  return /^[-+]?\d+$/.test(text) ? Number(text) : NaN;
}

export function traitValue({ name, modifier }: Schemas["Trait"]): number {
  const [, bare = "", tail = ""] = /^(.*?)([-+−– ]*)$/s.exec(name) ?? [];
  const marks = tail.replaceAll(" ", "");
  const bad = /^(weak|clumsy|foolish|dimwitted|sickly|unpleasant)$/i.test(bare.trim()) || /^[^+]/.test(marks);
  return modifier ?? (bad ? -1 : 1) * (1 + marks.length);
}

export const fromD20 = (bonus: number): number => Math.sign(bonus) * Math.ceil(Math.abs(bonus) / 4);

const usualDamage = new Map(Object.entries({ "": 0, "1": 4, d4: 2, d6: 0, d8: -1, d10: -3, d12: -4 }));

/** Undefined for any but the usual weapons' dice. */
export const fromDamage = (dice = ""): number | undefined => usualDamage.get(dice.trim().toLowerCase().replace(/^1d/, "d"));
