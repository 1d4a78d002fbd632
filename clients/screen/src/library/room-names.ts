// Which room the referee means by what they typed. It is read as in play, so both name the same room.

import { type Fields, Unreadable } from "../kit";
import { namedRoom } from "../play/rooms";
import { type FullDungeon, roomLabel } from "./documents";

function roomTyped({ doc, rooms }: FullDungeon, field: string, typed: string): string {
  const listed = [...rooms.values()].find(({ label }) => label.toLowerCase() === typed.trim().toLowerCase());
  return listed?.id ?? namedRoom({ header: doc, rooms }, field, typed);
}

/** Undefined while the words name no one room. */
export function roomMeant(dungeon: FullDungeon, typed: string): string | undefined {
  try {
    return roomTyped(dungeon, "", typed);
  } catch (error) {
    if (error instanceof Unreadable) return undefined;
    throw error;
  }
}

/** Reads a box that started out showing the room `was`. */
export function readRoomBox(fields: Fields, name: string, dungeon: FullDungeon, was: string | null | undefined): string | undefined {
  const typed = fields.text(name);
  return typed && (was && typed === roomLabel(dungeon, was) ? was : roomTyped(dungeon, name, typed));
}

/** A new room's number, as play would read it. Without one, the server files the room under its name. */
export function readNewRoom(fields: Fields, dungeon: FullDungeon): string | undefined {
  const number = fields.text("id");
  if (!number && !fields.text("name")) throw new Unreadable("name", "Give it a name or a number.");
  return number && namedRoom({ header: { ...dungeon.doc, improvised: true }, rooms: new Map() }, "id", number);
}
