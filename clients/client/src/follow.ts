import { createParser, type EventSourceMessage } from "eventsource-parser";
import { backoff, pause } from "./backoff.js";
import { Exchange } from "./exchange.js";
import { isProblem, Refusal } from "./refusal.js";
import { Replica } from "./replica.js";
import type { Schemas } from "./schemas.js";
import type { Server } from "./server.js";
import { openSocket } from "./socket.js";
import type { CampaignState } from "./state.js";

/** The server sends a heartbeat every 15 seconds, so a longer silence is a dead connection. */
const silenceMs = 40_000;

export interface FollowOptions {
  /** The seq to start after. By default it is `me.seq`. */
  after?: number;
  /** The `at` of that entry. With it, a rewind is noticed even if the journal has grown past `after` again. */
  afterAt?: string;
  /** Get entries and state with a player's rights, whatever the token's are. */
  as?: "player";
  /** Try a WebSocket first. A browser allows six HTTP/1.1 connections to a server, which six open tabs would use up. */
  socket?: boolean;
  /** Aborting it ends the loop, with no error. */
  signal?: AbortSignal;
  /** Called with true each time that the stream opens, and with false each time that it is lost or cannot be opened. */
  onLive?: (live: boolean) => void;
  /**
   * Called when the journal has gone back, as when a backup is restored: read the campaign afresh.
   * Entries go on after the given place once this has finished, so their seqs may have come before.
   */
  onRewind?: (place: Place) => unknown;
  /** Called with the campaign as it stands: each time that the stream opens, and whenever play or prep has changed it. */
  onState?: (state: CampaignState) => void;
}

type Place = Schemas["StreamPlace"];

export async function* follow(server: Server, me: Schemas["Me"], options: FollowOptions = {}): AsyncGenerator<Schemas["Entry"], void> {
  const { signal, onLive, onRewind, onState, after = me.seq } = options;
  if (!Number.isSafeInteger(after) || after < 0) throw new TypeError(`"after" must be an entry's seq or 0, not ${after}.`);
  let place: Place = { seq: after, at: options.afterAt };

  for (let failures = 0; !signal?.aborted;) {
    const exchange = new Exchange(silenceMs, signal);
    let reply: Response | undefined;
    try {
      reply = await open(exchange, server, me.campaign, place, options);
      if (reply && isStream(reply)) {
        onLive?.(true);
        const replica = new Replica(me.campaign, (path) => read(exchange, server, options.as ? `${path}?as=${options.as}` : path));
        for await (const frame of frames(exchange, reply)) {
          if (signal?.aborted) return;
          // Frames come before a read can fail, so with a state to keep, only a whole state shows that all is well.
          if (!onState) failures = 0;
          place = placeIn(frame) ?? place;
          if (frame !== "heartbeat" && frame.event === "rewind") await onRewind?.({ ...place });
          if (frame !== "heartbeat") {
            // If a read fails, a new connection brings the whole state again.
            const state = await replica.take(frame.event, frame.data).catch(() => null);
            if (state === null) break;
            if (state) {
              failures = 0;
              onState?.(state);
            }
          }
          const entry = entryIn(frame);
          if (!entry || entry.seq <= place.seq) continue;
          place = { seq: entry.seq, at: entry.at };
          yield entry;
        }
      }
    } finally {
      exchange.close();
    }
    if (signal?.aborted) return;
    onLive?.(false);
    await pause(backoff(++failures, reply), signal);
  }
}

/** Asks for the stream. It throws a refusal that no later try would change, and gives undefined if no reply comes. */
async function open(
  exchange: Exchange,
  server: Server,
  campaign: string,
  place: Place,
  options: FollowOptions,
): Promise<Response | undefined> {
  const query = new URLSearchParams({ after: String(place.seq), rewinds: "true" });
  if (options.onState) query.set("state", "true");
  if (options.as) query.set("as", options.as);
  if (place.at) query.set("after_at", place.at);
  const url = `${server.url}/v1/campaigns/${encodeURIComponent(campaign)}/stream?${query}`;
  const socket = options.socket ? await openSocket(exchange, server, url) : undefined;
  if (socket) return socket;
  // With "Accept: text/event-stream", a busy server would send an empty stream in place of its status and Retry-After.
  const request = new Request(url, { headers: server.headers });
  const reply = await exchange.send(request).catch(() => undefined);
  if (!reply || reply.ok || reply.status === 429 || reply.status >= 500) return reply;
  const body = await exchange.watch(reply.json()).catch(() => undefined);
  if (isProblem(body)) throw new Refusal(body);
  return reply;
}

async function read(exchange: Exchange, server: Server, path: string): Promise<unknown> {
  const reply = await exchange.send(new Request(server.url + path, { headers: server.headers }));
  if (!reply.ok && reply.status !== 404) throw new Error(`${path} answered ${reply.status}.`);
  const body: unknown = await exchange.watch(reply.json());
  return reply.ok ? body : undefined;
}

const isStream = (reply: Response): boolean => reply.ok && Boolean(reply.headers.get("Content-Type")?.startsWith("text/event-stream"));

type Frame = EventSourceMessage | "heartbeat";

/** Gives whole frames until the connection ends. A bare "retry:" is none, since a server that is going away sends it too. */
async function* frames(exchange: Exchange, reply: Response): AsyncGenerator<Frame> {
  const arrived: Frame[] = [];
  const parser = createParser({ onEvent: (event) => arrived.push(event), onComment: () => arrived.push("heartbeat") });
  const decoder = new TextDecoder();
  try {
    for await (const chunk of exchange.chunks(reply)) {
      parser.feed(decoder.decode(chunk, { stream: true }));
      yield* arrived.splice(0);
    }
  } catch {
    // A connection that broke is resumed like one that ended.
  }
}

function placeIn(frame: Frame): Place | undefined {
  if (frame === "heartbeat" || (frame.event !== "place" && frame.event !== "rewind")) return undefined;
  return JSON.parse(frame.data) as Place;
}

/** Entries come with no event name. Later releases may send other frames, under names of their own. */
function entryIn(frame: Frame): Schemas["Entry"] | undefined {
  if (frame === "heartbeat" || (frame.event ?? "message") !== "message") return undefined;
  return JSON.parse(frame.data) as Schemas["Entry"];
}
