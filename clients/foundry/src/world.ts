// What the module needs of a Foundry world. Only the files in host/ touch Foundry itself.

import type { LightChange, SceneToken } from "./light";
import type { Message } from "./message";

/** How far a world has followed its campaign. */
export type Place = {
  campaign: string;
  /** The last entry that chat has dealt with, or 0. */
  seq: number;
  /** That entry's time, which tells it from one that takes its seq after a backup is restored. */
  at: string | null;
  /** Tenfoot's time in seconds when the world's clock last followed it, or null while it does not. */
  moment: number | null;
};

/** Players can read all of this, but for `warn`. */
export interface World {
  follows(setting: "light" | "clock"): boolean;

  place(): Place | undefined;
  savePlace(place: Place): Promise<unknown>;
  /** The tab that posts and moves the clock. */
  writer(): string;
  saveWriter(tab: string): Promise<unknown>;

  hasMessage(id: string): boolean;
  post(message: Message): Promise<unknown>;
  deleteMessage(id: string): Promise<unknown>;

  advanceTime(seconds: number): Promise<unknown>;

  tokens(): SceneToken[];
  changeLight(token: string, change: LightChange): Promise<unknown>;

  /** Tells this browser's user alone. */
  warn(text: string): void;
}
