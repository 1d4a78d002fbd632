import assert from "node:assert/strict";
import { until } from "../../testing/until";
import { scene } from "./harness";
import type { MemoryWorld } from "./memory-world";

const turn = 600;

async function stepped(world: MemoryWorld, ...turns: number[]): Promise<void> {
  await until("the clock has moved", () => world.steps.length >= turns.length);
  assert.deepEqual(
    world.steps.map((seconds) => seconds / turn),
    turns,
  );
}

const following = (world: MemoryWorld): Promise<void> => until("the clock follows", () => typeof world.place()?.moment === "number");

scene(
  "the clock moves once a turn from when it is turned on, through an undo and a reload",
  async ({ campaign, world, openTab, caughtUp }) => {
    const tabs = [openTab(), openTab()];
    await caughtUp();
    await campaign.wait(3);
    await caughtUp();
    world.settings.clock = true;
    for (const tab of tabs) tab.wake();
    await following(world);

    const wait = await campaign.wait(1);
    await stepped(world, 1);
    await campaign.undo(wait);
    await stepped(world, 1, -1);
    for (const tab of tabs) tab.stop();
    await campaign.wait(2);
    const tab = openTab();
    await stepped(world, 1, -1, 2);

    world.settings.clock = false;
    await campaign.wait(4);
    await until("the clock is let go", () => world.place()?.moment === null);
    world.settings.clock = true;
    tab.wake();
    await following(world);
    await campaign.wait(1);
    await stepped(world, 1, -1, 2, 1);
  },
);

scene(
  "with a split party the clock follows whoever is furthest on, and then the days above ground",
  async ({ campaign, world, openTab, caughtUp }) => {
    const { dungeon } = await campaign.call<{ dungeon: string }>("GET", "excursions/1");
    await campaign.call("DELETE", "excursions/1/party/hulda");
    await campaign.play("excursions", { dungeon, characters: ["hulda"] });
    world.settings.clock = true;
    openTab();
    await following(world);

    await campaign.wait(2, 1);
    await stepped(world, 2);
    await campaign.wait(2, 2);
    await caughtUp();
    await campaign.wait(1, 2);
    await stepped(world, 2, 1);
    for (const excursion of [2, 1]) await campaign.play(`excursions/${excursion}/end`);
    await caughtUp();
    await campaign.play("downtime", { days: 1 });
    await stepped(world, 2, 1, 144);
  },
);
