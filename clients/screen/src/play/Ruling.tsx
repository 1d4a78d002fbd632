import type { VNode } from "preact";
import type { Schemas } from "../api/types";
import { useExcursionChoices } from "../game/choices";
import { lookAt } from "../game/group";
import { namedRoom } from "../game/rooms";
import { Button, type Fields, Form, Input, type Parent, Unreadable } from "../kit";
import { dungeon, roomName, shownRoomId } from "../state/place";
import { RoomBox } from "./RoomBox";
import { rule } from "./rulings";

/** The answers to a pending find. Its children are the rulings that the server suggests. */
export function Ruling({ item, children }: Parent & { item: Schemas["AgendaItem"] }): VNode {
  const draft = useExcursionChoices(`ruling ${item.id}`);
  const [isDoor, { room }] = [draft.ticked("door"), item];

  function submit(fields: Fields): Promise<boolean> {
    const text = fields.text("text");
    const to = isDoor && dungeon.value ? namedRoom(dungeon.value, "to", fields.raw("to")) : undefined;
    if (!text && !to) throw new Unreadable("text", "Type what is found, or select it in the room's words.");
    return rule(item, { text, to });
  }

  return (
    <div class="ruling">
      <Form label="Ruling" draft={draft} onSubmit={submit}>
        <Input label="What the players are told" name="text" hint="Type it, or select words in the room" />
        {isDoor && <RoomBox label="A secret door to" name="to" required />}
        <Button>Rule it</Button>
      </Form>
      <div class="suggestions">
        {children}
        {item.finds === "secret" && (
          <button type="button" aria-pressed={isDoor} onClick={() => draft.set("door", String(!isDoor))}>
            A secret door…
          </button>
        )}
        {room && room !== shownRoomId.value && <Button onClick={() => lookAt(room)}>Look at {roomName(room)}</Button>}
      </div>
    </div>
  );
}
