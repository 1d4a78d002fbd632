import { useSignal } from "@preact/signals";
import type { VNode } from "preact";
import type { DungeonState } from "tenfoot-client";
import { group, shownRoom } from "../game/group";
import { RoomNotes } from "../game/RoomNotes";
import { RoomCorrections } from "../journal/RoomCorrections";
import { Button, Dialog, Panel, Tag } from "../kit";
import { RoomDialog } from "../library/RoomDialog";
import { WithheldParts } from "../library/WithheldParts";
import { Notes } from "../notes/Notes";
import { isReferee } from "../state/campaign";
import { roomTitle, shownExcursion } from "../state/place";
import { Bodies, Contents } from "./Contents";
import { NotFollowing, OtherGroups } from "./Groups";
import { NextPress } from "./NextPress";
import { RoomWords } from "./RoomWords";
import { Searching } from "./Searching";
import { WayNotes, Ways } from "./Ways";

export function RoomPanel({ dungeon }: { dungeon: DungeonState }): VNode {
  const [excursion, room] = [shownExcursion.value, shownRoom.value];
  // A dialog stays with the room that it was opened for, wherever the party goes meanwhile.
  const opened = useSignal<{ editing: boolean; title: string; dungeon: string; room: string }>();
  const open = (editing: boolean) => () => (opened.value = { editing, title: roomTitle(room), dungeon: dungeon.header.id, room: room.id });
  const close = (): void => (opened.value = undefined);
  const dialog = opened.value;
  return (
    <>
      <Panel
        title={roomTitle(room)}
        kind="room"
        aside={
          <div class="deeds">
            {group.value.some((member) => member.lit === false) && <Tag tone="warn">in the dark</Tag>}
            {isReferee.value && room.id && (
              <>
                <Button look="quiet" label="Edit this room" onClick={open(true)}>
                  Edit
                </Button>
                <Button look="quiet" label="Put it right: this room" onClick={open(false)}>
                  Put it right
                </Button>
              </>
            )}
          </div>
        }
      >
        <NotFollowing />
        <RoomWords dungeon={dungeon.header.id} room={room}>
          {room.description && <Notes text={room.description} look="aloud" />}
          {isReferee.value && <WithheldParts dungeon={dungeon.header.id} room={room} />}
          {room.notes && <Notes text={room.notes} />}
          <WayNotes room={room} />
          {excursion?.referee?.foretold && <p class="aside">Foretold: {excursion.referee.foretold}</p>}
          {excursion && <Bodies excursion={excursion} room={room} />}
          <Contents dungeon={dungeon.header.id} room={room} />
        </RoomWords>
        <RoomNotes dungeon={dungeon.header.id} room={room.id} />
        {excursion && <Searching excursion={excursion} dungeon={dungeon} room={room} />}
        <OtherGroups />
        <Ways dungeon={dungeon} room={room} />
        {excursion && isReferee.value && (
          <div class="next-press">
            <NextPress />
          </div>
        )}
      </Panel>
      {dialog?.editing && <RoomDialog dungeon={dialog.dungeon} room={dialog.room} onClose={close} />}
      {dialog?.editing === false && (
        <Dialog title={`Put it right: ${dialog.title}`} onClose={close}>
          <RoomCorrections dungeon={dialog.dungeon} room={dialog.room} />
        </Dialog>
      )}
    </>
  );
}
