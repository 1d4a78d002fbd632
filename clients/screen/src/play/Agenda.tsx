// What awaits the referee's decision.

import { computed } from "@preact/signals";
import type { VNode } from "preact";
import { api } from "../api/client";
import { ok } from "../api/replies";
import type { Schemas } from "../api/types";
import { asShown } from "../game/calls";
import { sendSuggestion } from "../journal/suggestions";
import { Button } from "../kit";
import { attempt } from "../state/attempt";
import { shownExcursion } from "../state/place";
import { Ruling } from "./Ruling";
import { answerNext, openRuling } from "./rulings";

type Item = Schemas["AgendaItem"];

export const agenda = computed(() => shownExcursion.value?.referee?.agenda ?? []);

function setAside({ id }: Item): Promise<unknown> {
  const { path, query } = asShown();
  const params = { path: { ...path, item: id }, query };
  return attempt(() => ok(api.DELETE("/v1/campaigns/{campaign}/excursions/{excursion}/agenda/{item}", { params })));
}

export function Agenda(): VNode | null {
  // An encounter has a card of its own, and an offer has its form.
  const items = agenda.value.filter((item) => item.kind !== "encounter" && item.kind !== "offer");
  if (items.length === 0) return null;
  return (
    <section class="panel agenda" aria-label="Awaiting you">
      <ul>
        {items.map((item) => (
          <AgendaItem key={item.id} item={item} />
        ))}
      </ul>
    </section>
  );
}

function AgendaItem({ item }: { item: Item }): VNode {
  const isRuling = item.kind === "ruling";
  if (isRuling && item.id !== openRuling.value?.id) {
    return (
      <li>
        <p>{item.text}</p>
        <Button look="quiet" label={`Answer: ${item.text}`} onClick={() => answerNext(item)}>
          Answer
        </Button>
      </li>
    );
  }
  const suggestions = item.suggestions.map((suggestion) => (
    <Button key={suggestion.text} onClick={() => sendSuggestion(suggestion)}>
      {suggestion.text}
    </Button>
  ));
  return (
    <li>
      <p>{item.text}</p>
      <Button look="quiet" label={`Set aside: ${item.text}`} onClick={() => setAside(item)}>
        Set aside
      </Button>
      {isRuling ? <Ruling item={item}>{suggestions}</Ruling> : <div class="suggestions">{suggestions}</div>}
    </li>
  );
}
