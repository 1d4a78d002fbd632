import { createParser } from "eventsource-parser";
import { api, backoff, ok, pause, Refusal } from "./client";
import type { Entry } from "./types";

/** The server sends a heartbeat every 15 seconds, so a longer silence is a dead connection. */
const silenceMs = 40_000;

interface Listener {
  entry(entry: Entry): void;
  connected(live: boolean): void;
}

/**
 * Follows a campaign's entries after a seq, reconnecting from the last one seen, until the token is refused.
 * It reads with fetch, since EventSource cannot send a referee's token.
 */
export async function follow(campaign: string, after: number, listener: Listener): Promise<never> {
  for (let attempt = 0; ; attempt++) {
    const connection = new AbortController();
    const hangUp = (): void => connection.abort();
    let watchdog = setTimeout(hangUp, silenceMs);
    addEventListener("offline", hangUp);
    try {
      const body = await ok(
        api.GET("/v1/campaigns/{campaign}/stream", {
          params: { path: { campaign }, query: { after } },
          headers: { Accept: "text/event-stream" },
          parseAs: "stream",
          signal: connection.signal,
        }),
      );
      listener.connected(true);
      const parser = createParser({
        onEvent({ data }) {
          const entry = JSON.parse(data) as Entry;
          after = entry.seq;
          listener.entry(entry);
        },
      });
      const reader = body?.pipeThrough(new TextDecoderStream()).getReader();
      for (let chunk = await reader?.read(); chunk && !chunk.done; chunk = await reader?.read()) {
        attempt = 0;
        clearTimeout(watchdog);
        watchdog = setTimeout(hangUp, silenceMs);
        parser.feed(chunk.value);
      }
    } catch (error) {
      if (error instanceof Refusal && [401, 404].includes(error.problem.status)) throw error;
    } finally {
      clearTimeout(watchdog);
      removeEventListener("offline", hangUp);
    }
    listener.connected(false);
    await pause(backoff(attempt));
  }
}
