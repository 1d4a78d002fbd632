// A stand-in for an Owlbear room. It answers the SDK's messages as the SDK's source expects, and knows no others.

import type { Metadata, Player, Theme } from "@owlbear-rodeo/sdk";

export interface Token {
  id: string;
  type: "IMAGE";
  layer: "CHARACTER";
  metadata: Metadata;
}

export interface Message {
  id: string;
  data: Record<string, unknown>;
}

export const mapToken = (id: string, metadata: Metadata = {}): Token => ({ id, type: "IMAGE", layer: "CHARACTER", metadata });

const purple = { light: "#d2bdff", main: "#bb99ff", dark: "#826bb2", contrastText: "rgba(0, 0, 0, 0.87)" };

export const dark: Theme = {
  mode: "DARK",
  primary: purple,
  secondary: purple,
  background: { default: "#1e2231", paper: "#222639" },
  text: { primary: "#fff", secondary: "rgba(255, 255, 255, 0.7)", disabled: "rgba(255, 255, 255, 0.5)" },
};

export const light: Theme = {
  ...dark,
  mode: "LIGHT",
  background: { default: "#dde1ee", paper: "#f1f3f9" },
  text: { primary: "rgba(0, 0, 0, 0.87)", secondary: "rgba(0, 0, 0, 0.6)", disabled: "rgba(0, 0, 0, 0.38)" },
};

/** One browser's connection to the room. */
export class Connection {
  theme = dark;
  badge: unknown;
  menu: { embed: { url: string; height: number } } | undefined;
  readonly notifications: unknown[] = [];
  /** How many times it has written to the scene. */
  writes = 0;

  constructor(
    readonly player: Player,
    /** Sends an event to the frames that have subscribed to its topic. */
    readonly emit: (topic: string, id: string, data: object) => void,
  ) {}

  setTheme(theme: Theme): void {
    this.emit("OBR_THEME", "OBR_THEME_EVENT_CHANGE", { theme: (this.theme = theme) });
  }
}

export class Room {
  /** Undefined while no scene is open. */
  private scene: Token[] | undefined = [];
  private cell = { multiplier: 5, unit: "ft", digits: 0 };
  private connections: Connection[] = [];
  /** How many of the next writes to the scene are refused. */
  refusing = 0;

  constructor(readonly id = "the-room") {}

  metadataOf(id: string): Metadata {
    return this.scene?.find((token) => token.id === id)?.metadata ?? {};
  }

  join(connection: Connection): void {
    this.connections.push(connection);
    this.partyChanged();
  }

  part(connection: Connection): void {
    this.connections = this.connections.filter((other) => other !== connection);
    this.partyChanged();
  }

  /** Closes the scene and opens another. No source says that this sends its items, so it does not. */
  openScene(tokens: Token[] | undefined, cell = this.cell): void {
    this.emit("OBR_SCENE_READY", "OBR_SCENE_EVENT_READY_CHANGE", { ready: false });
    [this.scene, this.cell] = [tokens, cell];
    if (tokens) this.emit("OBR_SCENE_READY", "OBR_SCENE_EVENT_READY_CHANGE", { ready: true });
  }

  update(updates: Partial<Token>[]): void {
    this.scene = this.tokens().map((token) => ({ ...token, ...updates.find(({ id }) => id === token.id) }));
    this.emit("OBR_SCENE_ITEMS", "OBR_SCENE_ITEMS_EVENT_CHANGE", { items: this.scene });
  }

  /** Gives the reply to a call, or undefined if there is no such call. It throws a refusal. */
  answer(from: Connection, { id, data }: Message): object | undefined {
    const { player } = from;
    const calls: Record<string, () => object | void> = {
      OBR_THEME_GET_THEME: () => ({ theme: from.theme }),
      OBR_ACTION_SET_BADGE_TEXT: () => void (from.badge = data["badgeText"]),
      OBR_NOTIFICATION_SHOW: () => ({ id: String(from.notifications.push(data["message"])) }),
      OBR_CONTEXT_MENU_CREATE: () => void (from.menu = data as Connection["menu"]),
      OBR_PLAYER_GET_ROLE: () => player,
      OBR_PLAYER_GET_CONNECTION_ID: () => player,
      OBR_PLAYER_GET_SELECTION: () => player,
      OBR_PLAYER_SET_METADATA: () => {
        Object.assign(player.metadata, data["update"]);
        from.emit("OBR_PLAYER", "OBR_PLAYER_EVENT_CHANGE", { player });
        this.partyChanged();
      },
      OBR_PARTY_GET_PLAYERS: () => ({ players: this.besides(from) }),
      OBR_SCENE_IS_READY: () => ({ ready: this.scene !== undefined }),
      OBR_SCENE_GRID_GET_DPI: () => ({ dpi: 150 }),
      OBR_SCENE_GRID_GET_SCALE: () => ({ raw: this.cell.multiplier + this.cell.unit, parsed: this.cell }),
      OBR_SCENE_ITEMS_GET_ALL_ITEMS: () => ({ items: this.tokens() }),
      OBR_SCENE_ITEMS_GET_ITEMS: () => ({ items: this.tokens().filter((token) => (data["ids"] as string[]).includes(token.id)) }),
      OBR_SCENE_ITEMS_UPDATE_ITEMS: () => {
        if (this.refusing > 0 && this.refusing--) throw new Error("Too many requests");
        from.writes++;
        this.update(data["updates"] as Partial<Token>[]);
      },
    };
    const call = calls[id];
    return call && (call() ?? {});
  }

  private tokens(): Token[] {
    if (!this.scene) throw new Error("No scene is open");
    return this.scene;
  }

  private besides(one: Connection): Player[] {
    return this.connections.filter((other) => other !== one).map(({ player }) => player);
  }

  private partyChanged(): void {
    for (const each of this.connections) each.emit("OBR_PARTY", "OBR_PARTY_EVENT_CHANGE", { players: this.besides(each) });
  }

  private emit(topic: string, id: string, data: object): void {
    for (const each of this.connections) each.emit(topic, id, data);
  }
}
