import assert from "node:assert/strict";
import { createServer } from "node:http";
import { text } from "node:stream/consumers";
import { after } from "node:test";
import { close, listen } from "../../testing/line";
import type { Schemas } from "../src/api/types";
import { button, newGame, press, sit, unfold } from "./game";
import { audit, phone, scene, settled } from "./harness";

const heard: string[] = [];
const receiver = createServer(async (request, reply) => {
  heard.push(await text(request));
  reply.writeHead(request.url === "/gone" ? 410 : 204).end();
});
after(() => close(receiver));

scene("a webhook is added, tested, mended, paused and removed", async (open) => {
  const [game, address] = await Promise.all([newGame(), listen(receiver)]);
  const { page } = await sit(open, `${game.refereeLink}&view=campaign`, phone);
  const row = page.getByRole("listitem", { name: "Webhook webhook" });
  const saved = () => game.api<Schemas["Webhook"]>("GET", "/webhooks/webhook");

  await page.getByLabel("Webhook URL").fill("my channel");
  await press(page, "Add the webhook");
  await page.getByText("This is not a web address").waitFor();
  await page.getByLabel("Webhook URL").fill(`${address}/gone`);
  await press(page, "Add the webhook");
  assert.match(await page.getByLabel("Secret of webhook", { exact: true }).inputValue(), /^whsec_/);
  assert.equal(await page.getByLabel("Webhook URL").inputValue(), "");
  await press(page, "Send a test to webhook");
  await row.getByText("The test failed. The receiver answered 410 Gone.").waitFor();

  const refused = await game.api<Schemas["Entry"]>("POST", "/notes", { text: "A rude word." });
  await press(page, `Skip entry ${refused.seq} for webhook`);
  await button(page, "Skip it").click();
  await row.getByText(/^Once resumed/).waitFor();
  await press(page, "Resume webhook");
  await game.api("POST", "/notes", { text: "Chalk on the wall." });
  await row.getByText(/^Failing since .* 410 Gone\. Once resumed/).waitFor();
  await unfold(page, "Change webhook");
  await audit(page, "a failing webhook");
  await row.getByLabel("New URL").fill(`${address}/here`);
  await press(page, "Change the address");
  await press(page, "Resume webhook");
  await press(page, "Send a test to webhook");
  await row.getByText("The test arrived.").waitFor();
  await row.getByText("Each new entry is posted.").waitFor();
  assert.ok(heard.some((body) => body.includes("Chalk on the wall.")));
  assert.equal((await saved()).status.seq, refused.seq + 1);

  for (const [answer, view] of [
    ["Cancel", "player"],
    ["Post everything", "referee"],
  ] as const) {
    await row.getByLabel("Posts").selectOption("referee");
    await button(page, answer).click();
    await settled(page);
    assert.equal((await saved()).effective.view, view);
  }
  await page.reload();
  await row.getByText("With secrets").waitFor();
  assert.doesNotMatch(await page.content(), /whsec_|\/here/);

  await press(page, "Pause webhook");
  assert.equal((await saved()).paused, true);
  await press(page, "Remove webhook");
  await button(page, "Remove it").click();
  await row.waitFor({ state: "detached" });
});
