// Just enough of Foundry's globals to run the built module. It is written from the types, so it shows slips, not how Foundry behaves.

import { createRequire } from "node:module";
import { darkness } from "./memory-world";

type Callback = (...args: unknown[]) => unknown;
type Data = Record<string, unknown>;

const hooks = new Map<string, Callback>();
const settings = new Map<string, { default: unknown; value?: unknown; onChange?: Callback }>();
const messages = new Map<unknown, Data>();

export const shown = { window: undefined as Application | undefined, dialogs: [] as string[], warnings: [] as string[], time: 0 };
export const storage = new Map<string, string>();
export const callHook = (name: string, ...args: unknown[]): unknown => hooks.get(name)?.(...args);

export const token = {
  uuid: "Scene.a.Token.b",
  name: "Maud",
  _source: { light: darkness, flags: {} as Record<string, Data> },
  getFlag: (scope: string, key: string) => token._source.flags[scope]?.[key],
  update: async (changes: Data) => Object.assign(token._source, changes),
};

export const game = {
  world: { id: "barrow" },
  user: { id: "gm", isGM: true, can: () => true },
  release: { generation: 13 },
  settings: {
    register: (scope: string, key: string, setting: { default: unknown }) => settings.set(`${scope}.${key}`, setting),
    registerMenu() {},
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

/** All that players could read. */
export const shared = (): string => JSON.stringify([[...settings], [...messages], token]);

abstract class Application {
  static DEFAULT_OPTIONS: { form: { handler: Callback }; actions: Record<string, Callback> };
  readonly options = (this.constructor as typeof Application).DEFAULT_OPTIONS;
  readonly body = { innerHTML: "" };

  abstract _onFirstRender(): Promise<void>;
  abstract _renderHTML(): Promise<string>;
  abstract _replaceHTML(html: string, content: object): void;

  async render(): Promise<void> {
    this._replaceHTML(await this._renderHTML(), this.body);
    if (shown.window !== this) await this._onFirstRender();
    shown.window = this;
  }
}

class DOMParser {
  // The package's own types name it wrongly, so it cannot be imported.
  parseFromString = createRequire(import.meta.url)("@mixmark-io/domino").createDocument;
}

export function installGlobals(): void {
  const listen = (name: string, callback: Callback): unknown => hooks.set(name, callback);
  Object.assign(globalThis, {
    game,
    Hooks: { on: listen, once: listen },
    ui: { notifications: { warn: (text: string) => shown.warnings.push(text) } },
    foundry: {
      applications: {
        instances: new Map(),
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
        messages.set(id, { ...data, options, delete: async () => messages.delete(id) });
      },
    },
    location: { protocol: "http:" },
    localStorage: {
      getItem: (key: string) => storage.get(key) ?? null,
      setItem: storage.set.bind(storage),
      removeItem: storage.delete.bind(storage),
    },
    window: { DOMParser },
  });
}
