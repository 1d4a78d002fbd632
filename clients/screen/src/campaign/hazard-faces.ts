// Starting points for a group's own hazard die. The referee looks them over before they are saved.

import type { Schemas } from "../api/types";
import { clipName } from "../text/words";

export type Face = NonNullable<NonNullable<Schemas["Rules"]["hazard"]>["faces"]>[number];

export const [fewestFaces, mostFaces] = [2, 20];

/** The order of Cairn's dungeon events, by Yochai Gal, CC BY-SA 4.0. */
export const cairnFaces: Face[] = [
  { outcome: "encounter", name: "Encounter" },
  { outcome: "omen", name: "Sign" },
  { outcome: "locality", name: "Environment" },
  { outcome: "expiration", name: "Loss" },
  { outcome: "fatigue", name: "Exhaustion" },
  { outcome: "free", name: "Quiet" },
];

const telltales = [
  ["omen", /\b(omen|sign|clue|spoor|percept|trace|track|hint)s?\b/i],
  ["free", /\b(free|quiet|nothing|none|no (event|encounter))\b/i],
  ["encounter", /\b(encounter|monster|wandering)s?\b/i],
  ["fatigue", /\b(fatigue|exhaustion|rest|tired|weary)\b/i],
  ["expiration", /\b(expiration|loss|torch(es)?|lanterns?|lights?|burn|depletion)\b/i],
] as const;

/** An entry is named by its first phrase. One that suggests no outcome is a locality, which changes nothing. */
function faceOf(text: string): Face {
  const [phrase = ""] = text.trim().split(/[:.|\n]| [-–—] /);
  const name = clipName(phrase.replaceAll("*", "").trim());
  return { outcome: telltales.find(([, words]) => words.test(name))?.[0] ?? "locality", name };
}

/** Undefined unless the table is rolled with one die that the hazard die could be. */
export function facesOf({ die, entries }: { die?: string; entries: { text: string; range?: number[] }[] }): Face[] | undefined {
  const sides = Number(/^1?d(\d+)$/i.exec(die ?? "")?.[1]);
  if (!(sides >= fewestFaces && sides <= mostFaces)) return undefined;
  const entryOn = (face: number) => entries.find(({ range: [low = 0, high = 0] = [] }) => low <= face && face <= high);
  return Array.from({ length: sides }, (_, i) => faceOf(entryOn(i + 1)?.text ?? ""));
}
