// Picks the one tab that posts and moves the clock. Foundry's `isActiveGM` would not do: that user may have two tabs, or no link.
// A tab writes its name in a world setting. Foundry's server puts such writes in order, so the last one stands in every tab.

import { entriesSince } from "./chat";
import { momentToFollow } from "./clock";
import { pause } from "../../client/src/backoff";
import type { PlayerView } from "./player-view";
import type { World } from "./world";

export class Writer {
  private readonly tab = crypto.getRandomValues(new Uint32Array(2)).join("-");
  private hasClaimed = false;

  constructor(
    private readonly world: World,
    private readonly settleMs: number,
    private readonly signal: AbortSignal,
  ) {}

  isThisTab(): boolean {
    return !this.signal.aborted && this.world.writer() === this.tab;
  }

  /** Reports whether this tab got the job. The wait lets a rival's claim arrive, and the last writer finish its step. */
  async claim(): Promise<boolean> {
    if (this.signal.aborted) return false;
    this.hasClaimed = true;
    await this.world.saveWriter(this.tab);
    await pause(this.settleMs, this.signal);
    return this.isThisTab();
  }

  /**
   * Takes the job if there is work that nobody does. A new tab takes it at once, since it is most often the writer reloaded.
   * It reports whether there was work, and so reason to look again.
   */
  async standBy(view: PlayerView): Promise<boolean> {
    const before = JSON.stringify(this.world.place());
    if (this.hasClaimed) {
      if (!(await this.isBehind(view))) return false;
      await pause(6 * this.settleMs, this.signal);
    }
    if (JSON.stringify(this.world.place()) === before) await this.claim();
    return true;
  }

  private async isBehind(view: PlayerView): Promise<boolean> {
    const place = this.world.place();
    if (!place) return false;
    return (await entriesSince(view, place))?.length !== 0 || (await momentToFollow(view, this.world)) !== place.moment;
  }
}
