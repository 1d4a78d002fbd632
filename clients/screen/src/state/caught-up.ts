// A write's reply can outrun the stream. The next press must not be made on the state from before it.

import { effect, signal } from "@preact/signals";
import type { Api } from "tenfoot-client";
import { excursionsInPlay, prepRevision } from "./campaign";
import { entries } from "./journal";

/** The last entry that has come by the stream. */
export const streamedSeq = signal(0);

/** With the stream down, the screen says so and goes on. */
const patienceMs = 2000;

const awaited: (() => boolean)[] = [];

/** A whisper changes no state, and a player's excursion does not count it. */
const isWhisper = (seq: number): boolean => entries.value.some((entry) => entry.seq === seq && entry.whisper);

export function noteWrites(): Parameters<Api["use"]>[0] {
  const revisions = new Map<string, string | undefined>();
  return {
    onRequest: ({ id, request }) => void (request.method === "GET" || revisions.set(id, prepRevision.peek())),
    onError: ({ id }) => void revisions.delete(id),
    onResponse({ id, request, response }) {
      const [before, seq] = [revisions.get(id), Number(response.headers.get("Journal-Seq"))];
      if (!revisions.delete(id) || !response.ok || new URL(request.url).searchParams.get("dry_run") === "true") return;
      // An excursion says which entry it is as of, so it shows that the state has come as well as the entry.
      if (seq)
        awaited.push(
          () => streamedSeq.value >= seq && (isWhisper(seq) || excursionsInPlay.value.every((excursion) => excursion.seq >= seq)),
        );
      else awaited.push(() => prepRevision.value !== before);
    },
  };
}

/** Waits until the screen shows what the writes so far have done. */
export function caughtUp(): Promise<void> {
  const conditions = awaited.splice(0);
  return new Promise((resolve) => {
    const finish = (): void => {
      clearTimeout(timer);
      stop();
      resolve();
    };
    const timer = setTimeout(finish, patienceMs);
    const stop = effect(() => void (conditions.every((met) => met()) && queueMicrotask(finish)));
  });
}
