// The campaign as players see it, even in the referee's browser. Nothing else is at hand to pass to Owlbear, so no secret can be.

import { effect, signal } from "@preact/signals";
import { type CampaignState, connect, Refusal, type Schemas } from "tenfoot-client";
import { token } from "./seat";

/** Undefined while this browser has no link that works. */
export const state = signal<CampaignState>();
/** Whether the state is being kept current. */
export const live = signal(false);

type OnEntry = (entry: Schemas["Entry"]) => void;

/** The library gives up connecting after a few tries, and this is the rest before the next few. */
const restMs = 5000;

async function keepUp(secret: string, signal: AbortSignal, onEntry?: OnEntry): Promise<void> {
  while (!signal.aborted) {
    try {
      const table = await connect({ url: location.origin, token: secret, signal });
      const entries = table.follow({
        as: "player",
        socket: true,
        signal,
        onLive: (open) => void (open || (live.value = false)),
        onState(now) {
          if (!signal.aborted) [state.value, live.value] = [now, true];
        },
      });
      for await (const entry of entries) onEntry?.(entry);
    } catch (error) {
      if (signal.aborted) return;
      forget();
      if (error instanceof Refusal && error.problem.status === 401) return;
      await new Promise((resolve) => setTimeout(resolve, restMs));
    }
  }
}

function forget(): void {
  live.value = false;
  state.value = undefined;
}

/** Follows whichever link this browser has, from the journal's end, so that nothing old comes again. */
export function followCampaign(onEntry?: OnEntry): void {
  effect(() => {
    const following = new AbortController();
    if (token.value) void keepUp(token.value, following.signal, onEntry);
    return () => {
      following.abort();
      forget();
    };
  });
}
