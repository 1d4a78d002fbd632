import assert from "node:assert/strict";
import { readFile } from "node:fs/promises";
import { test } from "node:test";
import { until } from "../../testing/until";
import { screenAddress } from "../src/link";
import { Campaign } from "./harness";
import { darkness } from "./memory-world";
import { callHook, game, installGlobals, shared, shown, storage, token } from "./stand-in";

test("the built module plays an evening against a stand-in for Foundry", async (t) => {
  const campaign = await Campaign.found();
  installGlobals();
  const built = await readFile(new URL("../../../api/screen/dist/foundry/tenfoot.js", import.meta.url), "base64");
  await import(`data:text/javascript;base64,${built}`);
  for (const hook of ["init", "ready"]) callHook(hook);

  const tools: Record<string, { onChange(): void }> = {};
  callHook("getSceneControlButtons", { tokens: { tools } });
  tools["tenfoot"]?.onChange();
  await until("the window opens", () => shown.window !== undefined);
  const app = shown.window;
  assert.ok(app);
  const paste = (link: string): unknown => app.options.form.handler.call(app, undefined, undefined, new Map([["link", link]]));
  const forget = (): unknown => app.options.actions["forget"]?.call(app);
  t.after(forget);

  await t.test("a link is kept for its world and user, if Tenfoot takes it", async () => {
    await paste(screenAddress({ ...campaign.link, token: "wrong" }));
    assert.match(app.body.innerHTML, /role="alert">Tenfoot does not know this link/);
    assert.equal(storage.size, 0);
    await paste(screenAddress(campaign.link));
    assert.ok(app.body.innerHTML.includes(`src="${screenAddress(campaign.link)}"`));
    assert.deepEqual([...storage.keys()], ["tenfoot.link.barrow.gm"]);

    tools["tenfoot"]?.onChange();
    await until("a new window shows the screen", () => shown.window !== app && shown.window?.body.innerHTML === app.body.innerHTML);
  });

  await t.test("play reaches chat, the token and the clock, and an undo takes it back", async () => {
    assert.deepEqual([game.settings.get("tenfoot", "light"), game.settings.get("tenfoot", "clock")], [false, false]);
    for (const setting of ["light", "clock"]) await game.settings.set("tenfoot", setting, true);
    await until("the clock follows", () => /"moment":\d/.test(shared()));
    await campaign.play("excursions/1/timers", { kind: "torch", bearer: "maud" });
    const search = await campaign.play("excursions/1/searches", { characters: ["maud"], dice: { search: [4], wandering: [6] } });
    await until("the turn has passed", () => shown.time === 600 && token._source.light.dim === 30);
    await until("both are posted", () => game.messages.size === 2);
    assert.match(shared(), /Maud searches.*dice-roll.">4<.*"formula":"1d6".*"rollMode":"publicroll"/);
    assert.ok(!shared().includes(campaign.link.token));

    await campaign.undo(search);
    await until("it is taken back", () => shown.time === 0 && game.messages.size === 1);
    await game.settings.set("tenfoot", "light", false);
    assert.deepEqual(token._source.light, darkness);
  });

  await t.test("a table is sent from v13's menu, and a journal from v14's", async () => {
    const menu = (hook: string, chosen: object): Record<string, (...args: unknown[]) => unknown> => {
      const entries: never[] = [];
      callHook(hook, { collection: new Map([["id", chosen]]) }, entries);
      return entries[0] ?? {};
    };
    const row = { dataset: { entryId: "id" } };
    const table = {
      documentName: "RollTable",
      toObject: () => ({ name: "Smells", formula: "1d1", results: [{ name: "Tar", range: [1, 1] }] }),
    };
    for (let i = 0; i < 2; i++) await menu("getRollTableContextOptions", table)["callback"]?.(row);

    game.release.generation = 14;
    const contents = ["2. Vault", "1. Steps"].map((name, i) => ({
      name,
      sort: -i,
      type: "text",
      text: { content: "<blockquote>Cold.</blockquote>" },
    }));
    await menu("getJournalEntryContextOptions", { documentName: "JournalEntry", name: "Ice", pages: { contents } })["onClick"]?.({}, row);
    assert.match(shown.dialogs.join("\n"), /table Smells.*\n.*table Smells.*\n.*dungeon Ice\. Rooms: 2/);
  });

  await forget();
  assert.deepEqual([storage.size, shown.warnings], [0, []]);
});
