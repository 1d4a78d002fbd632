// The world's clock moves as far as Tenfoot's time has. Comparing times, and not counting turns, is what makes an undo take it back.

import type { PlayerView } from "./player-view";
import type { World } from "./world";

function seconds({ day = 0, time = "00:00" }: { day?: number; time?: string }): number {
  const [hours = 0, minutes = 0] = time.split(":").map(Number);
  return ((day * 24 + hours) * 60 + minutes) * 60;
}

/** The latest of the campaign's clocks, so that two parties who spend the same hour cost the world one. It is null while the setting is off. */
export async function momentToFollow(view: PlayerView, world: World): Promise<number | null> {
  if (!world.follows("clock")) return null;
  // In this order, an excursion that ends between the reads has left its time in the calendar.
  const clocks = (await view.openExcursions()).map(({ clock }) => clock);
  const latest = Math.max(...[...clocks, await view.calendar()].map(seconds));
  return world.follows("clock") ? latest : null; // It may have been turned off meanwhile.
}

export async function updateClock(view: PlayerView, world: World, isWriter: () => boolean): Promise<void> {
  const moment = await momentToFollow(view, world);
  const place = world.place();
  if (!place || !isWriter() || place.moment === moment) return;
  // Saved first: a tab that closes in between loses a step, where the other order would burn other modules' torches twice.
  await world.savePlace({ ...place, moment });
  if (moment !== null && place.moment !== null) await world.advanceTime(moment - place.moment);
}
