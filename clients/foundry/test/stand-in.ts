// Just enough of Foundry's globals to run the built module in a page. It is written from the types, so it shows slips, not how Foundry behaves.

type Callback = (...args: unknown[]) => unknown;
type Data = Record<string, unknown>;

const hooks = new Map<string, Callback>();
const settings = new Map<string, { default: unknown; value?: unknown; onChange?: Callback }>();
const messages = new Map<unknown, Data>();
const instances = new Map<string, Application>();
const shown = { dialogs: [] as string[], warnings: [] as string[], time: 0 };

const element = (tag: string, fields: Partial<HTMLElement> = {}): HTMLElement => Object.assign(document.createElement(tag), fields);
const chat = document.body.appendChild(element("ol", { id: "chat" }));

const token = {
  uuid: "Scene.a.Token.b",
  name: "Maud",
  _source: { light: { bright: 0, dim: 0, angle: 360, alpha: 0.5, animation: {} }, flags: {} as Record<string, Data> },
  getFlag: (scope: string, key: string) => token._source.flags[scope]?.[key],
  update: async (changes: Data) => Object.assign(token._source, changes),
};

const game = {
  world: { id: "barrow" },
  user: { id: "gm", isGM: true, can: () => true },
  release: { generation: 13 },
  settings: {
    register: (scope: string, key: string, setting: { default: unknown }) => settings.set(`${scope}.${key}`, setting),
    registerMenu(_scope: string, _key: string, { type }: { type: { prototype: object } }) {
      if (!(type.prototype instanceof Application)) throw new Error("A menu's type must be an application.");
    },
    get: (scope: string, key: string) => settings.get(`${scope}.${key}`)?.value ?? settings.get(`${scope}.${key}`)?.default,
    async set(scope: string, key: string, value: unknown) {
      const setting = settings.get(`${scope}.${key}`);
      if (!setting) throw new Error(`${scope}.${key} is not registered.`);
      setting.value = value;
      setting.onChange?.(value);
    },
  },
  messages,
  scenes: { contents: [{ tokens: { contents: [token] } }] },
  time: { advance: async (seconds: number) => (shown.time += seconds) },
};

abstract class Application {
  static DEFAULT_OPTIONS: {
    id: string;
    tag: string;
    position: { width: number; height: number };
    form: { handler: Callback };
    actions: Record<string, Callback>;
  };
  private readonly content = element("section", { className: "window-content" });

  abstract _onFirstRender(): Promise<void>;
  abstract _renderHTML(): Promise<string>;
  abstract _replaceHTML(html: string, content: HTMLElement): void;

  async render(): Promise<void> {
    this._replaceHTML(await this._renderHTML(), this.content);
    if (this.content.isConnected) return;
    const { id, tag, position, form, actions } = (this.constructor as typeof Application).DEFAULT_OPTIONS;
    const frame = document.body.appendChild(element(tag, { id }));
    frame.style.cssText = `display: flex; width: ${position.width}px; height: ${position.height}px`;
    this.content.style.flex = "1";
    frame.append(this.content);
    frame.addEventListener("submit", (event) => {
      event.preventDefault();
      form.handler.call(this, event, frame, new FormData(frame as HTMLFormElement));
    });
    frame.addEventListener("click", ({ target }) => actions[(target as HTMLElement).dataset["action"] ?? ""]?.call(this));
    instances.set(id, this);
    await this._onFirstRender();
  }
}

const callHook = (name: string, ...args: unknown[]): unknown => hooks.get(name)?.(...args);

/** What a test does and sees in the page. */
const standIn = {
  game,
  token,
  shown,
  /** All that players could read. */
  shared: (): string => JSON.stringify([[...settings], [...messages], token]),

  /** Starts the world, and presses the module's button. */
  start(): void {
    for (const hook of ["init", "ready"]) callHook(hook);
    const tools: Record<string, { onChange(): void }> = {};
    callHook("getSceneControlButtons", { tokens: { tools } });
    tools["tenfoot"]?.onChange();
  },

  /** Chooses the first entry of a document's context menu. */
  async send(documentName: string, data: Data): Promise<void> {
    const entries: Record<string, Callback>[] = [];
    const chosen = { ...data, documentName, toObject: () => data };
    callHook(`get${documentName}ContextOptions`, { collection: new Map([["id", chosen]]) }, entries);
    const row = { dataset: { entryId: "id" } };
    await (game.release.generation < 14 ? entries[0]?.["callback"]?.(row) : entries[0]?.["onClick"]?.({}, row));
  },
};

export type StandIn = typeof standIn;

const listen = (name: string, callback: Callback): unknown => hooks.set(name, callback);

Object.assign(globalThis, {
  standIn,
  game,
  Hooks: { on: listen, once: listen },
  ui: { notifications: { warn: (text: string) => shown.warnings.push(text) } },
  foundry: {
    applications: {
      instances,
      api: {
        ApplicationV2: Application,
        DialogV2: { prompt: async ({ content }: { content: string }) => shown.dialogs.push(content), wait: async () => "keep_both" },
      },
    },
  },
  Roll: { fromData: (data: Data) => ({ ...data, render: async () => `<div class="dice-roll">${data["total"]}</div>` }) },
  ChatMessage: {
    async create(data: Data, options: Data) {
      const id = options["keepId"] ? data["_id"] : Math.random();
      const line = chat.appendChild(element("li", { innerHTML: String(data["content"]) }));
      messages.set(id, { ...data, options, delete: async () => messages.delete(id) && line.remove() });
    },
  },
});
