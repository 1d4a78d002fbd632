import { createParser } from "eventsource-parser";
import { backoff, pause } from "./backoff.js";
import { Exchange } from "./exchange.js";
import { isProblem, Refusal } from "./refusal.js";
import { Replica } from "./replica.js";
import { openSocket } from "./socket.js";
/** The server sends a heartbeat every 15 seconds, so a longer silence is a dead connection. */
const silenceMs = 40_000;
export async function* follow(server, me, options = {}) {
    const { signal, onLive, onRewind, onState, after = me.seq } = options;
    if (!Number.isSafeInteger(after) || after < 0)
        throw new TypeError(`"after" must be an entry's seq or 0, not ${after}.`);
    let place = { seq: after, at: options.afterAt };
    for (let failures = 0; !signal?.aborted;) {
        const exchange = new Exchange(silenceMs, signal);
        let reply;
        try {
            reply = await open(exchange, server, me.campaign, place, options);
            if (reply && isStream(reply)) {
                onLive?.(true);
                const replica = new Replica(me.campaign, (path) => read(exchange, server, options.as ? `${path}?as=${options.as}` : path));
                for await (const frame of frames(exchange, reply)) {
                    if (signal?.aborted)
                        return;
                    // Frames come before a read can fail, so with a state to keep, only a whole state shows that all is well.
                    if (!onState)
                        failures = 0;
                    place = placeIn(frame) ?? place;
                    if (frame !== "heartbeat" && frame.event === "rewind")
                        await onRewind?.({ ...place });
                    if (frame !== "heartbeat") {
                        // If a read fails, a new connection brings the whole state again.
                        const state = await replica.take(frame.event, frame.data).catch(() => null);
                        if (state === null)
                            break;
                        if (state) {
                            failures = 0;
                            onState?.(state);
                        }
                    }
                    const entry = entryIn(frame);
                    if (!entry || entry.seq <= place.seq)
                        continue;
                    place = { seq: entry.seq, at: entry.at };
                    yield entry;
                }
            }
        }
        finally {
            exchange.close();
        }
        if (signal?.aborted)
            return;
        onLive?.(false);
        await pause(backoff(++failures, reply), signal);
    }
}
/** Asks for the stream. It throws a refusal that no later try would change, and gives undefined if no reply comes. */
async function open(exchange, server, campaign, place, options) {
    const query = new URLSearchParams({ after: String(place.seq), rewinds: "true" });
    if (options.onState)
        query.set("state", "true");
    if (options.as)
        query.set("as", options.as);
    if (place.at)
        query.set("after_at", place.at);
    const url = `${server.url}/v1/campaigns/${encodeURIComponent(campaign)}/stream?${query}`;
    const socket = options.socket ? await openSocket(exchange, server, url) : undefined;
    if (socket)
        return socket;
    // With "Accept: text/event-stream", a busy server would send an empty stream in place of its status and Retry-After.
    const request = new Request(url, { headers: server.headers });
    const reply = await exchange.send(request).catch(() => undefined);
    if (!reply || reply.ok || reply.status === 429 || reply.status >= 500)
        return reply;
    const body = await exchange.watch(reply.json()).catch(() => undefined);
    if (isProblem(body))
        throw new Refusal(body);
    return reply;
}
async function read(exchange, server, path) {
    const reply = await exchange.send(new Request(server.url + path, { headers: server.headers }));
    if (!reply.ok && reply.status !== 404)
        throw new Error(`${path} answered ${reply.status}.`);
    const body = await exchange.watch(reply.json());
    return reply.ok ? body : undefined;
}
const isStream = (reply) => reply.ok && Boolean(reply.headers.get("Content-Type")?.startsWith("text/event-stream"));
/** Gives whole frames until the connection ends. A bare "retry:" is none, since a server that is going away sends it too. */
async function* frames(exchange, reply) {
    const arrived = [];
    const parser = createParser({ onEvent: (event) => arrived.push(event), onComment: () => arrived.push("heartbeat") });
    const decoder = new TextDecoder();
    try {
        for await (const chunk of exchange.chunks(reply)) {
            parser.feed(decoder.decode(chunk, { stream: true }));
            yield* arrived.splice(0);
        }
    }
    catch {
        // A connection that broke is resumed like one that ended.
    }
}
function placeIn(frame) {
    if (frame === "heartbeat" || (frame.event !== "place" && frame.event !== "rewind"))
        return undefined;
    return JSON.parse(frame.data);
}
/** Entries come with no event name. Later releases may send other frames, under names of their own. */
function entryIn(frame) {
    if (frame === "heartbeat" || (frame.event ?? "message") !== "message")
        return undefined;
    return JSON.parse(frame.data);
}
