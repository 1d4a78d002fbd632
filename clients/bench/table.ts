// A campaign in play, with screens that follow it through the library.

import assert from "node:assert/strict";
import { connect, type Connection, createApi } from "tenfoot-client";

const party = ["wren", "osric", "maud", "tam"];

async function ok<T>(call: Promise<{ data?: T; error?: unknown }>): Promise<Exclude<T, string>> {
  const { data, error } = await call;
  assert.equal(error, undefined);
  return data as Exclude<T, string>;
}

/** Ids have one length, so that only the number of rooms differs between dungeons. */
export const roomID = (n: number): string => `r${String(n).padStart(5, "0")}`;

const ring = (size: number) =>
  Array.from({ length: size }, (_, n) => ({
    id: roomID(n),
    description: "Water runs down the north wall, and a row of iron hooks hangs over a drain in the floor. ".repeat(2),
    notes: "Whoever lingers hears chains below.",
    rects: [{ x: (n % 40) * 5, y: Math.floor(n / 40) * 5, w: 4, h: 4 }],
    exits: [{ to: roomID((n + 1) % size) }, { to: roomID((n + size - 1) % size) }],
    secrets: [{ text: "A purse behind a loose stone." }],
  }));

export class Table {
  private room = 0;
  /** How far each screen has both the entries and the state. */
  private readonly screens: { entry: number; state: number }[] = [];
  private readonly waiting = new Set<() => void>();

  private constructor(
    private referee: Connection,
    readonly token: string,
    private rooms: number,
  ) {}

  static async found(url: string, rooms: number): Promise<Table> {
    const { token } = await ok(createApi({ url }).POST("/v1/campaigns", { body: { name: "Bench" } }));
    const referee = await connect({ url, token });
    const [{ api }, params] = [referee, { path: { campaign: referee.me.campaign } }];
    await ok(api.POST("/v1/campaigns/{campaign}/dungeons", { params, body: { id: "deep", rooms: ring(rooms) } }));
    for (const name of party) await ok(api.POST("/v1/campaigns/{campaign}/characters", { params, body: { name } }));
    await ok(api.POST("/v1/campaigns/{campaign}/excursions", { params, body: { dungeon: "deep", characters: party } }));
    return new Table(referee, token, rooms);
  }

  get campaign(): string {
    return this.referee.me.campaign;
  }

  /** Opens the referee's screen and some players', and has the referee play through that address from now on. */
  async seat(url: string, players: number, signal: AbortSignal): Promise<void> {
    const params = { path: { campaign: this.referee.me.campaign } };
    const tokens = [this.token];
    for (const character of party.slice(0, players)) {
      const body = { role: "player" as const, characters: [character] };
      tokens.push((await ok(this.referee.api.POST("/v1/campaigns/{campaign}/tokens", { params, body }))).token);
    }
    const seats = await Promise.all(tokens.map((token) => connect({ url, token })));
    this.referee = seats[0] ?? this.referee;
    for (const seat of seats) void this.follow(seat, signal);
    await this.shown(0);
  }

  private async follow(seat: Connection, signal: AbortSignal): Promise<void> {
    const screen = { entry: seat.me.seq, state: -1 };
    this.screens.push(screen);
    const reach = (part: keyof typeof screen, seq = 0): void => {
      screen[part] = seq;
      for (const look of this.waiting) look();
    };
    for await (const entry of seat.follow({ signal, onState: (state) => reach("state", state.excursions.get(1)?.seq) }))
      reach("entry", entry.seq);
  }

  /** Waits until every screen has an entry, and the state that it left. */
  shown(seq: number): Promise<void> {
    return new Promise((resolve) => {
      const look = (): void => {
        if (this.screens.some(({ entry, state }) => Math.min(entry, state) < seq)) return;
        this.waiting.delete(look);
        resolve();
      };
      this.waiting.add(look);
      look();
    });
  }

  /** Has the party go back to the first room after this many, so that dungeons of any size get the same play. */
  keepTo(rooms: number): void {
    this.rooms = rooms;
  }

  /** Plays one action, and waits until every screen shows it. */
  async click(action: "move" | "search"): Promise<void> {
    const [{ api }, params] = [this.referee, { path: { campaign: this.referee.me.campaign, excursion: "1" } }];
    const excursion = "/v1/campaigns/{campaign}/excursions/{excursion}";
    const entry = await (action === "move"
      ? ok(api.POST(`${excursion}/actions`, { params, body: { kind: "move", to: roomID(++this.room % this.rooms) } }))
      : ok(api.POST(`${excursion}/searches`, { params, body: { characters: ["wren"], force: true } })));
    await this.shown(entry.seq);
  }
}
