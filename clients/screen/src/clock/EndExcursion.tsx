import type { VNode } from "preact";
import { api } from "../api/client";
import { ok } from "../api/replies";
import type { Excursion } from "../api/types";
import { askFirst, Button, Check, type Fields, Form, Input, Unreadable, useDraft } from "../kit";
import { count, figure, together } from "../kit/words";
import { attempt } from "../state/attempt";
import { characterOf, nameOf } from "../state/campaign";
import { lastSeq } from "../state/journal";
import { livingIds, pathOf } from "./trip";

function sharingWords(trip: Excursion, monsterXp: number): string {
  const [gold, living] = [trip.haul?.gold ?? 0, livingIds(trip)];
  const partners = living.filter((id) => !characterOf(id)?.npc);
  if (living.length === 0) return "Nobody is left alive to take a share.";
  if (gold + monsterXp === 0) return "There is no gold or XP to share.";
  const to = (ids: string[]): string => `${ids.length > 1 ? "will be divided among" : "will go to"} ${together(ids.map(nameOf))}.`;
  return [
    gold > 0 && (partners.length > 0 ? `${figure(gold)} gp ${to(partners)}` : "Retainers take no gold."),
    `${figure(gold + monsterXp)} XP ${to(living)}`,
    partners.length < living.length && "A retainer gets half a share of XP.",
  ]
    .filter(Boolean)
    .join(" ");
}

export function EndExcursion({ trip }: { trip: Excursion }): VNode {
  const draft = useDraft(`ending ${trip.id}`);
  const gold = trip.haul?.gold ?? 0;

  async function end(fields: Fields): Promise<unknown> {
    const body = { share: fields.checked("share"), xp: fields.whole("xp") };
    if (body.xp !== undefined && body.xp < 0) throw new Unreadable("xp", "Type 0 or more.");
    // If anything happens while the question is open, its words may no longer be true.
    const params = { path: pathOf(trip), query: { if_seq: lastSeq.value } };
    const unshared = gold > 0 ? `The haul of ${figure(gold)} gp will not be shared, and nobody gains XP.` : "Nothing will be shared.";
    const words = `The party leaves after ${count(trip.clock.turns, "turn")}. ${body.share ? sharingWords(trip, body.xp ?? 0) : unshared}`;
    if (!(await askFirst({ title: "End the excursion?", words, yes: body.share ? "End it and share" : "End it" }))) return false;
    return attempt(() => ok(api.POST("/v1/campaigns/{campaign}/excursions/{excursion}/end", { params, body })));
  }

  return (
    <Form label="End the excursion" layout="stack" draft={draft} onSubmit={end}>
      {trip.haul && trip.haul.items.length > 0 && (
        <ul class="lines" aria-label="The haul">
          {trip.haul.items.map((item, i) => (
            <li key={i}>
              <span>{item.text}</span>
              <span class="left faint">{figure(item.gold)} gp</span>
            </li>
          ))}
        </ul>
      )}
      <Check name="share" initial={gold > 0}>
        {gold > 0 ? `Share the haul of ${figure(gold)} gp, and its XP` : "Share XP for monsters"}
      </Check>
      {draft.ticked("share", gold > 0) && <Input label="XP for monsters" name="xp" type="number" />}
      <Button>End the excursion</Button>
    </Form>
  );
}
