// The finds that await the referee's word, and which of them is being answered.

import { computed } from "@preact/signals";
import { api } from "../api/client";
import { ok } from "../api/replies";
import type { Schemas } from "../api/types";
import { attemptPlay, onEntry } from "../game/calls";
import { excursionChoices } from "../game/choices";
import { enteredDice } from "../game/next-press";
import { shownExcursion, shownRoomId } from "../state/place";

type Item = Schemas["AgendaItem"];

const chosen = excursionChoices("ruling");

/** A party's search can leave several finds. The one picked comes first, then those of the room on show, and secrets before the rest. */
const waiting = computed(() => {
  const rank = ({ id, room, finds }: Item): number =>
    id === chosen.get("id") ? 4 : (room === shownRoomId.value ? 2 : 0) + (finds === "secret" ? 1 : 0);
  return (shownExcursion.value?.referee?.agenda ?? []).filter(({ kind }) => kind === "ruling").sort((a, b) => rank(b) - rank(a));
});

export const openRuling = computed(() => waiting.value[0]);

/** The next secret, omen and insight, so that words meant for one kind are not given as another. */
export const nextOfEachKind = computed(() =>
  waiting.value.filter((item, i, all) => all.findIndex(({ finds }) => finds === item.finds) === i),
);

export const answerNext = ({ id }: Item): void => chosen.set("id", id);

export const rule = ({ seq = 0, event }: Item, body: Pick<Schemas["RulingRequest"], "text" | "to">): Promise<boolean> =>
  attemptPlay(
    () =>
      ok(
        api.POST("/v1/campaigns/{campaign}/journal/{seq}/rulings", { params: onEntry(seq), body: { ...body, event, dice: enteredDice() } }),
      ),
    [],
  );
