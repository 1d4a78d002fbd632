import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { writeNote } from "../game/calls";
import { Handout } from "../game/Handout";
import { PictureDrop } from "../game/PictureDrop";
import { Button, Check, type Fields, Form, Select, TextArea, useDraft } from "../kit";
import { isReferee } from "../state/campaign";
import { dungeon, shownExcursion, shownRoomId } from "../state/place";
import { authors, showsAuthor } from "./authors";
import { Audience, hearersOf } from "./Whisper";

export function NoteForm(): VNode {
  const draft = useDraft("note", { lasting: true });
  const picture = draft.get("picture");
  // Words that outlived a reload are not left folded away.
  const [open, setOpen] = useState(Boolean(draft.get("text") || picture));
  const people = authors();
  const place = shownExcursion.value && shownRoomId.value ? { dungeon: dungeon.value?.header.id, room: shownRoomId.value } : undefined;

  async function write(fields: Fields): Promise<void> {
    const character = draft.choice("character", people) || undefined;
    const body = {
      text: fields.raw("text").trim(),
      picture,
      character,
      hidden: fields.checked("hidden") || undefined,
      whisper: hearersOf(draft),
    };
    if (await writeNote({ ...body, ...(fields.checked("room") && place) })) draft.clear("text", "picture", "room");
  }

  return (
    <details class="fold" open={open} onToggle={(event) => setOpen(event.currentTarget.open)}>
      <summary>Write a note</summary>
      <Form label="Note" draft={draft} onSubmit={write}>
        <TextArea label="Note" name="text" rows={2} required={!picture} />
        {showsAuthor(people) && <Select label="Who writes" name="character" options={people} />}
        <Audience draft={draft} />
        {place && <Check name="room">Keep it with this room</Check>}
        <Button>Write</Button>
      </Form>
      {isReferee.value && !picture && <PictureDrop label="Hand out a picture with it" onUploaded={({ id }) => draft.set("picture", id)} />}
      {picture && (
        <>
          <Handout picture={picture} />
          <Button look="quiet" onClick={() => draft.clear("picture")}>
            Leave the picture out
          </Button>
        </>
      )}
    </details>
  );
}
