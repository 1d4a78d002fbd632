// What Tenfoot keeps in the metadata of a token on the map. Everyone in the room can read it, and it goes with a copy of the token.

import type { Metadata } from "@owlbear-rodeo/sdk";

const tieKey = "tenfoot/tie";
/** Dynamic Fog lights whatever has this key. */
const lightKey = "rodeo.owlbear.dynamic-fog/light";

interface Tie {
  /** A scene can be opened in another room, whose campaign has a character of the same id. */
  campaign: string;
  character: string;
  /** The light that the token had before it was tied, which untying gives back. */
  before?: unknown;
  /** The light as it last shone, so that a range set in Dynamic Fog holds for the next torch. */
  last?: unknown;
}

export function tieOf(metadata: Metadata): Tie | undefined {
  const tie = metadata[tieKey] as Partial<Tie> | null | undefined;
  return typeof tie?.campaign === "string" && typeof tie.character === "string" ? (tie as Tie) : undefined;
}

export function tie(metadata: Metadata, campaign: string, character: string): void {
  const kept = tieOf(metadata) ?? (isLit(metadata) ? { before: metadata[lightKey] } : {});
  metadata[tieKey] = { ...kept, campaign, character };
}

export function untie(metadata: Metadata): void {
  const old = tieOf(metadata);
  if (!old) return;
  delete metadata[tieKey];
  if (old.before) metadata[lightKey] = old.before;
  else delete metadata[lightKey];
}

export const isLit = (metadata: Metadata): boolean => Boolean(metadata[lightKey]);

/** Lights a tied token or puts it out. `radius` is in the scene's pixels, for one that has never shone. */
export function shine(metadata: Metadata, lit: boolean, radius: number): void {
  const tied = tieOf(metadata);
  if (!tied || lit === isLit(metadata)) return;
  if (lit) {
    metadata[lightKey] = tied.last ?? { attenuationRadius: radius, sourceRadius: 25, falloff: 0.2 };
    delete tied.last;
  } else {
    tied.last = metadata[lightKey];
    delete metadata[lightKey];
  }
}
