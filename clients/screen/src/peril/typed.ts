import type { Draft } from "../kit";

/** The whole number in a box: 0 if it is empty, and NaN while it cannot be read. */
export function typedNumber(draft: Draft, name: string): number {
  const text = draft.get(name)?.trim().replace("−", "-") || "0";
  return /^[-+]?\d+$/.test(text) ? Number(text) : NaN;
}
