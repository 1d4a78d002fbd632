import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { api } from "../api/client";
import { ok } from "../api/replies";
import { Button, Check, type Fields, Form, Select, TextArea, useDraft } from "../kit";
import { attempt } from "../state/attempt";
import { inCampaign, isReferee } from "../state/campaign";
import { authors, showsAuthor } from "./authors";

export function NoteForm(): VNode {
  const draft = useDraft("note", { lasting: true });
  // Words that outlived a reload are not left folded away.
  const [open, setOpen] = useState(Boolean(draft.get("text")));
  const people = authors();

  async function write(fields: Fields): Promise<void> {
    const character = draft.choice("character", people) || undefined;
    const body = { text: fields.raw("text").trim(), character, hidden: fields.checked("hidden") || undefined };
    if (await attempt(() => ok(api.POST("/v1/campaigns/{campaign}/notes", { params: { path: inCampaign() }, body })))) draft.clear("text");
  }

  return (
    <details class="fold" open={open} onToggle={(event) => setOpen(event.currentTarget.open)}>
      <summary>Write a note</summary>
      <Form label="Note" draft={draft} onSubmit={write}>
        <TextArea label="Note" name="text" rows={2} required />
        {showsAuthor(people) && <Select label="Who writes" name="character" options={people} />}
        {isReferee.value && <Check name="hidden">Hidden</Check>}
        <Button>Write</Button>
      </Form>
    </details>
  );
}
