// A party of three in a keyed dungeon, for the tests of rooms, searching and moving.

import type { Locator, Page } from "playwright-core";
import type { Entry, Excursion } from "../src/api/types";
import { form, type Game, newGame, only } from "./game";

const aldous = "Brother Aldous of the <b>Fens</b>";

export const gaol = [
  {
    id: "yard",
    name: "Exercise Yard",
    description: "<img src=x> A gallows.",
    areas: ["gallows", "track"],
    exits: [{ to: "cell", kind: "door", state: "stuck" }, { to: "hall" }],
    secrets: [
      { id: "slab", kind: "door", text: "A slab pivots", to: "crypt", spot: "north wall" },
      { id: "pit", kind: "trap", text: "A pit", area: "track" },
    ],
    creatures: [{ id: "hound", name: "Gaol hound" }],
    treasure: [{ id: "purse", text: "A purse", gold: 30 }],
  },
  { id: "cell", name: "Cell", exits: [{ to: "yard" }] },
  { id: "hall", name: "Hall", exits: [{ to: "yard" }], secrets: [{ id: "niche", text: "A niche" }] },
  { id: "crypt", name: "Crypt" },
];

/** Wren, Osric and Aldous stand in the first room. */
export async function gameIn(dungeon: object, room?: string): Promise<Game> {
  const game = await newGame();
  await game.api("POST", "/excursions/1/end", {});
  await game.api("POST", "/dungeons", { id: "gaol", name: "The Gaol", tables: { encounter: "prowlers" }, ...dungeon });
  await game.api("POST", "/characters", { id: "aldous", name: aldous, talents: { open_locks: "15%" } });
  await game.api("POST", "/excursions", { dungeon: "gaol", room, characters: ["wren", "osric", "aldous"] });
  return game;
}

export const latest = async (game: Game): Promise<Entry> =>
  only((await game.api<{ items: Entry[] }>("GET", "/journal?order=desc&limit=1")).items);
export const trip = (game: Game): Promise<Excursion> => game.api("GET", "/excursions/2");
export const rooms = async (game: Game): Promise<unknown[]> => (await trip(game)).party.map((member) => member.room);
export const faces = ({ events }: Entry, purpose: string): number[] =>
  events
    .flatMap((event) => event.rolls)
    .flatMap((roll) => (roll.purpose === purpose ? roll.dice.filter((die) => die.entered).map((die) => die.face) : []));

export const tick = (page: Page, name: string): Locator => form(page, "Search").getByRole("checkbox", { name, exact: true });
export const alert = (page: Page, text: RegExp): Promise<void> =>
  page.getByRole("alert").filter({ hasText: text }).first().waitFor({ state: "attached" });
