import assert from "node:assert/strict";
import type { FrameLocator } from "playwright-core";
import { until } from "../../testing/until";
import { newGame } from "./game";
import { hush, scene, tenfoot, type Visit } from "./harness";
import { light, mapToken, Room } from "./room";

const button = (within: FrameLocator, name: string | RegExp) => within.getByRole("button", { name });
const shows = (visit: Visit, campaign: string) => visit.screen.getByRole("heading", { name: campaign }).waitFor();
const badgeIs = (visit: Visit, text: string | undefined) => until(`the badge is ${text}`, () => visit.connection.badge === text);
const stored = (visit: Visit) => visit.popover.locator("body").evaluate(() => JSON.stringify({ ...localStorage }));

scene("a link is pasted, kept for its room alone, taken back, and replaced", async ({ enter }) => {
  const [game, other, room] = [await newGame(), await newGame("Friday Delve"), new Room()];
  let player = await enter(room, "PLAYER");
  const refused = async (link: string, words: RegExp): Promise<void> => {
    await player.paste(link);
    await player.popover.getByRole("alert").filter({ hasText: words }).waitFor();
  };
  await refused("the drowned mill", /not a Tenfoot link/);
  await refused(game.playerLink.replace(tenfoot.url, "https://elsewhere.test"), /That link is for https:\/\/elsewhere\.test/);
  await other.revokePlayer();
  await refused(other.playerLink, /no longer opens/);
  await player.paste(` <${game.playerLink}&view=party> `);
  await shows(player, "Thursday Delve");
  await badgeIs(player, "1");

  const context = player.page.context();
  await player.close();
  const elsewhere = await enter(new Room("another-room"), "PLAYER", context);
  await elsewhere.popover.getByLabel("Your link").waitFor();
  player = await enter(room, "PLAYER", context);
  await shows(player, "Thursday Delve");
  await badgeIs(player, "1");

  await game.revokePlayer();
  await player.popover.getByRole("alert").filter({ hasText: "no longer opens" }).waitFor();
  await badgeIs(player, undefined);
  assert.doesNotMatch(await stored(player), /tf_/);
  await player.paste(other.refereeLink);
  await shows(player, "Friday Delve");
});

scene("the referee plays in the room's theme, makes a fresh link, and leaves nothing behind", async ({ enter }) => {
  const game = await newGame();
  const gm = await enter(new Room(), "GM");
  await gm.paste(game.refereeLink);
  await gm.screen.getByText(`${hush}: a ghoul`).waitFor();
  const colours = () =>
    gm.screen.locator("body").evaluate((body) => `${getComputedStyle(body).color} on ${getComputedStyle(body).backgroundColor}`);
  await until("the screen is dark", async () => (await colours()) === "rgb(255, 255, 255) on rgb(34, 38, 57)");
  gm.connection.setTheme(light);
  await until("the screen is light", async () => (await colours()) === "rgb(0, 0, 0) on rgb(241, 243, 249)");
  assert.equal(await gm.screen.locator("html").evaluate((root) => root.scrollWidth - root.clientWidth), 0);
  await button(gm.screen, "Light a torch").click();
  await gm.screen.getByRole("log").getByText(/torch/i).first().waitFor();

  const old = await stored(gm);
  await gm.screen.getByRole("link", { name: "Campaign" }).click();
  await button(gm.screen, /Fresh link.*Referee/i).click();
  const reloaded = gm.page.waitForResponse((reply) => reply.url().endsWith("/assets/screen.js"));
  await button(gm.screen, "Replace the link").click();
  await reloaded;
  await shows(gm, "Thursday Delve");
  assert.equal(await colours(), "rgb(0, 0, 0) on rgb(241, 243, 249)");
  assert.notEqual(await stored(gm), old);
  assert.equal((await stored(gm)).match(/tf_/g)?.length, 1);
  await badgeIs(gm, "1");

  await button(gm.screen, "Leave this campaign").click();
  await button(gm.screen, "Leave it").click();
  await gm.popover.getByLabel("Your link").waitFor();
  await badgeIs(gm, undefined);
  assert.doesNotMatch(await stored(gm), /tf_/);
});

scene("a browser that refuses storage still has the screen, the badge and the menu", async ({ enter, newBrowser }) => {
  const [game, context, room] = [await newGame(), await newBrowser(), new Room()];
  await context.addInitScript(`Object.defineProperty(window, "localStorage", { get() { throw new DOMException("", "SecurityError") } })`);
  room.openScene([mapToken("a")]);
  const gm = await enter(room, "GM", context);
  await gm.paste(game.refereeLink);
  await shows(gm, "Thursday Delve");
  await badgeIs(gm, "1");
  await (await gm.menuOf("a")).getByRole("combobox").waitFor();
});

scene("a page will not talk to an origin that is not Owlbear's", async ({ newBrowser }) => {
  const page = await (await newBrowser()).newPage();
  const refs = [tenfoot.url, "https://owlbear.rodeo.elsewhere.test", "https://notowlbear.rodeo", "http://owlbear.rodeo"];
  for (const obrref of ["*", ...refs.map((origin) => btoa(`${origin} room`))]) {
    await page.goto(`${tenfoot.url}/owlbear/popover.html?${new URLSearchParams({ obrref })}`);
    await page.getByText("only inside Owlbear Rodeo").waitFor();
  }
});
