import { signal } from "@preact/signals";
import createClient from "openapi-fetch";
import type { paths } from "./schema";
import { recall, remember } from "./storage";
import type { Problem } from "./types";

/** The token travels in the fragment, which a browser never sends to a server. */
export const token = new URLSearchParams(location.hash.slice(1)).get("token") ?? "";

export const linkFor = (secret: string): string => `${location.origin}/#token=${secret}`;

/** True while a write is waiting for the server to come back. */
export const retrying = signal(false);

export class Refusal extends Error {
  constructor(readonly problem: Problem) {
    super(problem.errors?.map((fault) => fault.detail).join(" ") || problem.detail);
  }
}

interface Write {
  url: string;
  method: string;
  headers: [string, string][];
  body: string;
}

const unsettled = `tenfoot.write.${token}`;
const patienceMs = 15_000;
/** Longer, since a large dungeon may be coming over a slow line. */
const readPatienceMs = 30_000;

export const pause = (ms: number): Promise<void> => new Promise((resolve) => setTimeout(resolve, ms));

export const backoff = (attempt: number): number => Math.min(5000, 250 * 2 ** attempt) * (0.75 + Math.random() / 2);

/**
 * Sends a write until the server answers it. Its Idempotency-Key makes every
 * repeat safe, also one from the next load of the page, so no roll is lost or doubled.
 */
async function deliver(write: Write): Promise<Response> {
  remember("sessionStorage", unsettled, write);
  for (let attempt = 0; ; attempt++) {
    try {
      const reply = await fetch(write.url, { ...write, body: write.body || null, signal: AbortSignal.timeout(patienceMs) });
      await reply.clone().arrayBuffer(); // A reply cut short is no answer.
      if (![429, 502, 503, 504].includes(reply.status)) {
        remember("sessionStorage", unsettled, undefined);
        retrying.value = false;
        return reply;
      }
    } catch {
      // The network is down, or the server is.
    }
    retrying.value = true;
    await pause(backoff(attempt));
  }
}

/** Finishes the write that the page was making when it was last closed or reloaded. */
export async function settleLastWrite(): Promise<void> {
  const write = recall<Write>("sessionStorage", unsettled);
  const reply = write && (await deliver(write));
  if (reply && !reply.ok) throw new Refusal((await reply.json()) as Problem);
}

async function send(request: Request): Promise<Response> {
  // A read that hung would hold up every later one. The stream has a watchdog of its own.
  const isRead = request.method === "GET" && request.headers.get("Accept") !== "text/event-stream";
  if (isRead) return fetch(request, { signal: AbortSignal.timeout(readPatienceMs) });
  if (!request.headers.has("Idempotency-Key")) return fetch(request);
  return deliver({ url: request.url, method: request.method, headers: [...request.headers], body: await request.text() });
}

export const api = createClient<paths>({ fetch: send, headers: token ? { Authorization: `Bearer ${token}` } : {} });

/** A new key for one journaled write. crypto.randomUUID would need HTTPS, which a table on a LAN may lack. */
export function once(): { "Idempotency-Key": string } {
  return { "Idempotency-Key": crypto.getRandomValues(new Uint32Array(4)).join("-") };
}

/** Gives a call's data, or throws its refusal. */
export async function ok<T>(call: Promise<{ data?: T; error?: unknown; response: Response }>): Promise<T> {
  const { data, error, response } = await call;
  if (response.ok) return data as T;
  if (typeof error === "object" && error !== null && "code" in error) throw new Refusal(error as Problem);
  throw new Error(`The server answered ${response.status}.`);
}

/** Narrows a reply that would be plain text had it been asked for as that. */
export const json = <T>(data: T): Exclude<T, string> => data as Exclude<T, string>;

/** Follows a list through its pages. */
export async function everyItem<T>(page: (after: string | undefined) => Promise<{ items: T[]; next: string | null }>): Promise<T[]> {
  const all: T[] = [];
  for (let after: string | undefined; ;) {
    const { items, next } = await page(after);
    all.push(...items);
    if (!next) return all;
    after = new URL(next, location.origin).searchParams.get("after") ?? undefined;
  }
}
