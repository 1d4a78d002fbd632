import assert from "node:assert/strict";
import { until } from "../../testing/until";
import { mostAtOnce } from "../src/chat";
import { Campaign, scene } from "./harness";

const said = (...notes: string[]): string[] => notes.map((note) => `Referee: ${note}`);

scene(
  "chat starts with the next entry, leaves out the books, and takes back what is undone",
  async ({ campaign, world, openTab, caughtUp }) => {
    const history = await campaign.note("Last week");
    openTab();
    await caughtUp();
    await campaign.call("PATCH", "characters/maud", { coins: 12 });
    const search = await campaign.play("excursions/1/searches", {
      characters: ["maud", "hulda"],
      dice: { search: [4, 4], wandering: [6] },
    });
    await campaign.note("Onward");
    await caughtUp();
    assert.ok(search.events.some(({ type }) => type === "turn_ended"));
    assert.deepEqual(
      world.messages.map(({ parts }) => parts.map(({ rolls }) => rolls[0]?.total)),
      [[4, 4], [undefined]],
    );
    for (const { id } of world.messages) assert.match(id, /^[a-z0-9]{16}$/);

    await campaign.undo(search);
    await campaign.undo(history);
    await caughtUp();
    assert.deepEqual(world.chat, said("Onward"));
    assert.deepEqual(world.warnings, []);
  },
);

scene("two tabs post each entry once, and either goes on alone", async ({ campaign, world, openTab, caughtUp }) => {
  const first = openTab();
  await caughtUp();
  const writer = world.writer();
  const second = openTab();
  for (const text of ["a", "b", "c"]) await campaign.note(text);
  // If the newer tab is slow, the older takes the job back.
  await until("the newer tab has taken the job", () => world.writers.some((tab) => tab !== writer));
  await caughtUp();
  second.stop();
  await campaign.note("d");
  await caughtUp();
  first.stop();
  assert.deepEqual(world.chat, said("a", "b", "c", "d"));
});

scene("two tabs that open a new world together do not take the job from each other for ever", async ({ world, openTab, caughtUp }) => {
  const { saveWriter } = world;
  const claims: (() => void)[] = [];
  // The first two claims are held back, so that they land together.
  world.saveWriter = async (tab) => {
    await new Promise<void>((resolve) => void (claims.push(resolve) >= 2 && claims.forEach((release) => release())));
    return saveWriter(tab);
  };
  openTab();
  openTab();
  await caughtUp();
  const claimsBeforeThePlace = world.written.findIndex((value) => typeof value !== "string");
  assert.equal(claimsBeforeThePlace, 2);
});

scene("a GM who was away gets what was missed, and not what they deleted", async ({ campaign, world, openTab, caughtUp }) => {
  const tab = openTab();
  await caughtUp();
  const [deleted, takenBack] = [await campaign.note("deleted by hand"), await campaign.note("undone while away")];
  await campaign.note("also deleted by hand");
  await caughtUp();
  world.messages = world.messages.slice(1, 2);
  tab.stop();

  await campaign.undo(takenBack);
  await campaign.undo(deleted);
  await campaign.undo(await campaign.note("never seen"));
  await campaign.note("missed");
  openTab();
  await caughtUp();
  assert.deepEqual(world.chat, said("missed"));
  assert.doesNotMatch(JSON.stringify(world.written), /never seen/);
});

scene("a long absence brings only the latest entries, and says so", async ({ campaign, world, openTab, caughtUp }) => {
  const tab = openTab();
  await caughtUp();
  tab.stop();
  for (let i = 0; i <= mostAtOnce; i++) await campaign.note(String(i));
  openTab();
  await caughtUp();
  assert.deepEqual([world.chat.length, world.chat[0]], [mostAtOnce, ...said("1")]);
  assert.match(world.warnings.join(), /last 50 of 51/);
});

scene("a tab that closed between posting and saving its place does not post again", async ({ campaign, world, openTab, caughtUp }) => {
  const tab = openTab();
  await caughtUp();
  const before = world.place();
  await campaign.note("once");
  await caughtUp();
  tab.stop();
  assert.ok(before);
  await world.savePlace(before);
  openTab();
  await caughtUp();
  assert.deepEqual(world.chat, said("once"));
});

scene("a world that is ahead of a restored journal goes on from its end", async ({ campaign, world, openTab, caughtUp }) => {
  await world.savePlace({ campaign: campaign.table.me.campaign, seq: 1, at: "2999-01-01T00:00:00Z", moment: null });
  await campaign.note("history");
  openTab();
  await caughtUp();
  await campaign.note("news");
  await caughtUp();
  assert.deepEqual(world.chat, said("news"));
});

scene("what is played between a restore and the GM's return is posted", async ({ campaign, world, openTab, caughtUp }) => {
  await world.savePlace({ campaign: campaign.table.me.campaign, seq: 99, at: "2020-01-01T00:00:00Z", moment: null });
  await campaign.note("since the restore");
  openTab();
  await caughtUp();
  assert.deepEqual(world.chat.slice(-1), said("since the restore"));
});

scene("a message that Foundry refuses holds up no other", async ({ campaign, world, openTab, caughtUp }) => {
  const { post } = world;
  world.post = (message) => (JSON.stringify(message).includes("refused") ? Promise.reject(new Error("No.")) : post(message));
  openTab();
  await caughtUp();
  const { seq } = await campaign.note("refused");
  await campaign.note("taken");
  await caughtUp();
  assert.deepEqual([world.chat, world.warnings], [said("taken"), [`Foundry did not take entry ${seq} into chat. No.`]]);
});

scene("the world gets no token and nothing hidden, until it is revealed", async ({ campaign, world, openTab, caughtUp }) => {
  Object.assign(world.settings, { light: true, clock: true });
  world.addToken("Maud");
  openTab();
  await caughtUp();
  const note = await campaign.play("notes", { text: "The abbot is a ghoul", hidden: true });
  await campaign.play("rolls", { notation: "d987", hidden: true });
  await campaign.play("excursions/1/timers", { kind: "effect", name: "Slow venom", bearer: "maud", turns: 1, hidden: true });
  await campaign.play("excursions/1/timers", { kind: "torch", bearer: "maud" });
  const search = await campaign.play("excursions/1/searches", { characters: ["maud"], dice: { search: [1], wandering: [6] } });
  await campaign.play("excursions/1/encounters", { monster: "Barrow wight" });
  await caughtUp();

  const aside = search.events[0]?.referee?.notes;
  assert.ok(aside, "The sample has notes on this secret.");
  const written = JSON.stringify(world.written);
  assert.match(written, /Maud searches/);
  for (const secret of [campaign.link.token, "ghoul", '"faces":987', "venom", "Barrow wight", aside.slice(0, 20)])
    assert.ok(!written.includes(secret), secret);

  await campaign.play(`journal/${note.seq}/reveal`);
  await caughtUp();
  assert.equal(world.chat.at(-1), "The abbot is a ghoul");
  await campaign.undo(note);
  await caughtUp();
  assert.doesNotMatch(world.chat.join(), /ghoul/);
});

scene("a GM whose link is taken back is told", async ({ campaign, world, openTab, caughtUp }) => {
  const link = await campaign.invite();
  openTab(link);
  await caughtUp();
  await campaign.call("DELETE", `tokens/${link.id}`);
  await until("the GM is told", () => world.warnings.length > 0);
  assert.match(world.warnings.join("\n"), /^Chat is not following Tenfoot.*taken back[^\n]*$/);
});

scene("a world changes campaign only when a link is pasted", async ({ campaign, world, openTab, caughtUp }) => {
  openTab();
  await caughtUp();
  const other = await Campaign.found();
  openTab(other.link);
  await until("the GM is told", () => /another Tenfoot campaign/.test(world.warnings.join()));
  await campaign.note("ours");
  await other.note("theirs");
  await caughtUp();

  openTab(other.link, { pasted: true });
  await caughtUp(other);
  await campaign.note("no longer ours");
  await other.note("now ours");
  await caughtUp(other);
  assert.deepEqual(world.chat, said("ours", "now ours"));
});
