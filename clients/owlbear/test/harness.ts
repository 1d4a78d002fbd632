// One server and one browser. Each test has its own campaign and room.

import assert from "node:assert/strict";
import { readFile } from "node:fs/promises";
import { after, before, test } from "node:test";
import { transform } from "esbuild";
import type { Browser, BrowserContext, FrameLocator, Page } from "playwright-core";
import { launchChromium } from "../../testing/browsers";
import { type Running, startTenfoot } from "../../testing/server";
import { patienceMs, until } from "../../testing/until";
import type { HostWindow } from "./host-page";
import { Connection, type Message, type Room } from "./room";

/** The browser is answered in its place, and never reaches it. */
const owlbear = "https://www.owlbear.rodeo";

/** Every text that the tests hide from players has this in it. */
export const hush = "Hush";

export let tenfoot: Running;
let browser: Browser;
let hostPage: string;

before(async () => {
  const { code } = await transform(await readFile(new URL("host-page.ts", import.meta.url), "utf8"), { loader: "ts" });
  hostPage = `<!doctype html><body style="margin: 0"><script type="module">${code}</script>`;
  browser = await launchChromium();
  tenfoot = await startTenfoot();
});

after(() => Promise.all([browser?.close(), tenfoot?.stop()]));

/** Somebody's browser tab, in a room. */
export interface Visit {
  page: Page;
  connection: Connection;
  popover: FrameLocator;
  screen: FrameLocator;
  paste(link: string): Promise<void>;
  /** Selects a token, and opens its context menu. */
  menuOf(token: string): Promise<FrameLocator>;
  close(): Promise<void>;
}

export interface Stage {
  /** A browser with nothing stored. */
  newBrowser(): Promise<BrowserContext>;
  enter(room: Room, role: "GM" | "PLAYER", context?: BrowserContext): Promise<Visit>;
  /** Enters with a link that was pasted on an earlier day, and never opens the popover. It waits for the badge. */
  comeBack(room: Room, role: "GM" | "PLAYER", link: string): Promise<Visit>;
}

/** The SDK gives up on a reply after five seconds, which a busy machine can spend on the way to the test and back. */
const patientSdk = `{
  const set = setTimeout;
  window.setTimeout = (work, ms, ...rest) => set(work, String(work).includes("took longer than") ? ${patienceMs} : ms, ...rest);
}`;

let connections = 0;

async function enter(context: BrowserContext, room: Room, role: "GM" | "PLAYER", faults: string[], opens = true): Promise<Visit> {
  const page = await context.newPage();
  const inPage = <K extends "install" | "mount" | "emit">(name: K, ...args: Parameters<HostWindow[K]>): Promise<unknown> =>
    page.evaluate(`${name}(...${JSON.stringify(args)})`);
  const connectionId = String(++connections).padStart(4, "0");
  const player = { id: "user", connectionId, role, name: role, color: "red", syncView: false, metadata: {} };
  // Events and replies reach a tab in order, as messages between frames do. An event for a tab that is closing is lost.
  let sent: Promise<unknown> = Promise.resolve();
  const connection = new Connection(player, (...event) => void (sent = sent.then(() => inPage("emit", ...event)).catch(() => {})));
  const answer = (message: Message): object => {
    if (new RegExp(`tf_|${hush}`, "i").test(JSON.stringify(message))) faults.push(`a secret reached Owlbear: ${JSON.stringify(message)}`);
    try {
      const reply = room.answer(connection, message);
      if (!reply && !message.id.endsWith("_SUBSCRIBE")) faults.push(`unknown message: ${message.id}`);
      return { reply };
    } catch (error) {
      return { error: String(error) };
    }
  };
  await page.exposeFunction("hear", (message: Message) => {
    const answered = structuredClone(answer(message));
    return sent.then(() => answered);
  });
  await page.goto(`${owlbear}/room/${room.id}`);
  room.join(connection);
  await inPage("install", `${tenfoot.url}/owlbear/manifest.json`, room.id, opens);
  const popover = page.frameLocator("#popover");
  return {
    page,
    connection,
    popover,
    screen: popover.frameLocator("iframe"),
    async paste(link) {
      await popover.getByLabel("Your link").fill(link);
      await popover.getByRole("button", { name: "Join" }).click();
    },
    async menuOf(token) {
      connection.player.selection = [token];
      const { url, height } = connection.menu?.embed ?? assert.fail("The extension has made no context menu.");
      await inPage("mount", "menu", url, 240, height);
      return page.frameLocator("#menu");
    },
    async close() {
      await page.close();
      room.part(connection);
    },
  };
}

/** A test that also fails if a token or a hidden text reaches Owlbear, and on any uncaught error, CSP violation or outside request. */
export function scene(name: string, play: (stage: Stage) => Promise<void>): void {
  test(name, async (t) => {
    const faults: string[] = [];
    async function newBrowser(): Promise<BrowserContext> {
      const context = await browser.newContext({ viewport: { width: 720, height: 740 }, permissions: ["local-network-access"] });
      t.after(() => context.close());
      context.setDefaultTimeout(patienceMs);
      await context.exposeFunction("reportFault", (fault: string) => faults.push(fault));
      await context.addInitScript(
        `addEventListener("securitypolicyviolation", (e) => reportFault(e.violatedDirective + " " + e.blockedURI))`,
      );
      await context.addInitScript(patientSdk);
      context.on("weberror", (thrown) => faults.push(String(thrown.error().stack)));
      await context.route(
        (url) => url.origin !== tenfoot.url,
        (route) => {
          if (route.request().url().startsWith(`${owlbear}/room/`)) return route.fulfill({ contentType: "text/html", body: hostPage });
          faults.push(`outside request: ${route.request().url()}`);
          return route.abort();
        },
      );
      return context;
    }
    async function comeBack(room: Room, role: "GM" | "PLAYER", link: string): Promise<Visit> {
      const context = await newBrowser();
      const kept = JSON.stringify([`tenfoot.owlbear.${room.id}`, JSON.stringify(link.split("=")[1])]);
      await context.addInitScript(`if (origin === "${tenfoot.url}") localStorage.setItem(...${kept})`);
      const visit = await enter(context, room, role, faults, false);
      await until("the badge shows the turn", () => visit.connection.badge !== undefined);
      return visit;
    }
    await play({ newBrowser, comeBack, enter: async (room, role, context) => enter(context ?? (await newBrowser()), room, role, faults) });
    assert.deepEqual(faults, []);
  });
}
