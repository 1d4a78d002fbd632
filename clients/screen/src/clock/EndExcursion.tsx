import type { VNode } from "preact";
import { api } from "../api/client";
import { ok } from "../api/replies";
import type { Excursion } from "../api/types";
import { askFirst, Button, Check, type Fields, Form, Input, useDraft } from "../kit";
import { attempt } from "../state/attempt";
import { lastSeq } from "../state/journal";
import { count, figure } from "../text/words";
import { amountToShare, earnedWords, goldToShare, HaulItems, readMonsterXp, sharingWords, xpToShare } from "./Haul";
import { pathOf } from "./excursion";

export function EndExcursion({ excursion }: { excursion: Excursion }): VNode {
  const draft = useDraft(`ending ${excursion.id}`);
  const [gold, owed] = [goldToShare(excursion), xpToShare(excursion) > 0];

  async function end(fields: Fields): Promise<unknown> {
    const body = { share: fields.checked("share"), xp: readMonsterXp(fields) };
    // If anything happens while the question is open, its words may no longer be true.
    const params = { path: pathOf(excursion), query: { if_seq: lastSeq.value } };
    const unshared = owed
      ? `The haul of ${amountToShare(excursion)} is not shared now. You can share it later, under History.`
      : "Nothing will be shared.";
    const words = `The party leaves after ${count(excursion.clock.turns, "turn")}. ${body.share ? sharingWords(excursion, body.xp) : unshared}`;
    if (!(await askFirst({ title: "End the excursion?", words, yes: body.share ? "End it and share" : "End it" }))) return false;
    return attempt(() => ok(api.POST("/v1/campaigns/{campaign}/excursions/{excursion}/end", { params, body })));
  }

  return (
    <Form label="End the excursion" layout="stack" draft={draft} onSubmit={end}>
      <HaulItems excursion={excursion} />
      {(owed || !excursion.haul?.shared) && (
        <Check name="share" initial={owed}>
          {gold > 0
            ? `Share the haul of ${figure(gold)} gp, and its XP`
            : owed
              ? `Share ${amountToShare(excursion)}`
              : "Share XP for monsters"}
        </Check>
      )}
      {draft.ticked("share", owed) && <Input label="XP for monsters" name="xp" type="number" help={earnedWords(excursion)} />}
      <Button>End the excursion</Button>
    </Form>
  );
}
