import type { VNode } from "preact";
import type { DungeonState } from "tenfoot-client";
import { useExcursionChoices } from "../game/choices";
import { actors, actorsOf, lookAt, shownRoom } from "../game/group";
import { isPartial, namedRoom, numbered, roomsLike } from "../game/rooms";
import { Button, Check, Form, LazyFold, Panel, type Parent, useDraft } from "../kit";
import { RefereeMap } from "../library/RefereeMap";
import { DungeonMap } from "../map/DungeonMap";
import { isReferee, nameOf, openExcursions } from "../state/campaign";
import { homeRoomId, livingParty, shownExcursion, shownRoomId, showRoom } from "../state/place";
import { travel } from "./move";
import { RoomBox } from "./RoomBox";

const mostListed = 60;

const look = (room: string): void => (shownExcursion.value ? lookAt(room) : showRoom(room));

/** Those in the room on show go, or else the party, if the referee was only looking at an empty room. */
async function goTo(to: string): Promise<unknown> {
  const party = shownExcursion.value ? livingParty(shownExcursion.value) : [];
  const movers = actors.value.length > 0 ? actors.value : actorsOf(party.filter(({ room }) => room === homeRoomId.value));
  return movers.some(({ room }) => room !== to) ? travel({ kind: "move", to }, movers) : look(to);
}

export function MapPanel({ dungeon, children }: Parent & { dungeon: DungeonState }): VNode {
  const { header, rooms } = dungeon;
  const draft = useDraft(header.id);
  const party = openExcursions.value
    .filter((excursion) => excursion.dungeon === header.id)
    .flatMap(livingParty)
    .map((member) => ({ name: nameOf(member.character), room: member.room }));
  // A move shows players the room, so a press on the map only looks unless the referee has said otherwise.
  const choices = useExcursionChoices("map");
  const canWalk = isReferee.value && actors.value.length > 0 && isPartial(dungeon, shownRoom.value);
  const walking = choices.ticked("walk");
  const pick = (to: string): void => (canWalk && walking && to !== shownRoom.value.id ? void travel({ kind: "move", to }) : look(to));
  const walk = canWalk && (
    <Check checked={walking} onChange={(on) => choices.set("walk", String(on))}>
      Go where I press
    </Check>
  );
  const map = { party, shown: shownRoomId.value, onPick: pick };
  return (
    <Panel title={header.name ?? header.id} kind="map" aside={walk}>
      {isReferee.value ? (
        <RefereeMap key={header.id} {...map} dungeon={dungeon} onGo={shownExcursion.value && goTo} />
      ) : (
        <DungeonMap key={header.id} {...map} rooms={rooms} />
      )}
      {children}
      <LazyFold title="Find a room" wanted={header.improvised && !header.levels?.some((level) => level.map)}>
        <Form label="Look at a room" draft={draft} onSubmit={(fields) => (look(namedRoom(dungeon, "room", fields.raw("room"))), true)}>
          <RoomBox label="Look at" name="room" required />
          <Button>Look</Button>
        </Form>
        <Visited dungeon={dungeon} like={draft.get("room") ?? ""} />
      </LazyFold>
    </Panel>
  );
}

function Visited({ dungeon, like }: { dungeon: DungeonState; like: string }): VNode {
  const visited = [...dungeon.rooms.values()].filter((room) => room.visited ?? !isReferee.value);
  const listed = roomsLike(visited, like, mostListed);
  return (
    <>
      <ul class="row" aria-label="Visited rooms">
        {listed.map((room) => (
          <li key={room.id}>
            <Button look="quiet" onClick={() => look(room.id)}>
              {numbered(room)}
            </Button>
          </li>
        ))}
      </ul>
      {listed.length < visited.length && (
        <p class="help">
          {listed.length} of {visited.length}. What is typed under “Look at” narrows the list.
        </p>
      )}
    </>
  );
}
