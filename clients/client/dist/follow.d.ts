import type { Schemas } from "./schemas.js";
import type { Server } from "./server.js";
import type { CampaignState } from "./state.js";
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
export declare function follow(server: Server, me: Schemas["Me"], options?: FollowOptions): AsyncGenerator<Schemas["Entry"], void>;
export {};
