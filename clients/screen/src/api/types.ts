import type { Schemas } from "tenfoot-client";

export type { Schemas };

export type Campaign = Schemas["Campaign"];
export type Character = Schemas["Character"];
export type Dungeon = Schemas["Dungeon"];
export type EnteredDice = Schemas["EnteredDice"];
export type Entry = Schemas["Entry"];
export type Excursion = Schemas["Excursion"];
export type GameEvent = Schemas["Event"];
export type Member = Schemas["PartyMember"];
export type Problem = Schemas["Problem"];
export type Roll = Schemas["Roll"];
export type Room = Schemas["Room"];
export type Timer = Schemas["Timer"];
