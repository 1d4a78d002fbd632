import type { VNode } from "preact";
import { useEffect, useRef } from "preact/hooks";
import { api } from "../api/client";
import { ok } from "../api/replies";
import { useExcursionChoices } from "../game/choices";
import { Button, Check, type Fields, Form, Panel } from "../kit";
import { attempt } from "../state/attempt";
import { inCampaign, isReferee, nameOf } from "../state/campaign";
import { entries, hasOlderEntries } from "../state/journal";
import { useReading } from "../state/reading";
import { diceWords, RealDice, realDice, woundDice } from "./dice";
import { chosenSkill, readSkill, SkillBox } from "./skill";
import { findEarlierOffers, type WaitingOffer, waitingOffers } from "./waiting";

export function Offers(): VNode {
  const further = hasOlderEntries.value;
  useReading("earlier offers", async () => further && findEarlierOffers(), [further]);
  return (
    <>
      {waitingOffers.value.map((waiting) => (
        <Offer key={waiting.seq} {...waiting} />
      ))}
    </>
  );
}

/** The dangers that could be left out: by a skill or, with none, by the referee's leave for good planning. */
function avoidable({ offer }: WaitingOffer, skill: string): string[] {
  const { task, attack } = offer.referee?.offer ?? {};
  // The server would put a skill that the referee named in the place of none.
  if (!skill && (!isReferee.value || offer.skill)) return [];
  const planned = new Set(task?.ignore?.map((name) => name.toLowerCase()));
  const dangers = task?.dangers?.slice(1) ?? attack?.dangers ?? offer.dangers ?? [];
  return dangers.flatMap(({ name, fixed }) => (name && !(skill && fixed) && !planned.has(name.toLowerCase()) ? name : []));
}

/** The dice that wounds have added since the offer, or undefined if the sheet may have changed before this page saw it. */
function useWoundsSince({ seq, roller }: WaitingOffer): number | undefined {
  const atOffer = useRef<number | undefined>(undefined);
  const later = entries.value.filter((entry) => entry.seq > seq);
  const touched = later
    .flatMap((entry) => entry.events)
    .some(({ type, character }) => type === "undone" || (character === roller.id && /^(character_|peril_(?!offer))/.test(type)));
  if (!touched && later.length < entries.value.length) atOffer.current = woundDice(roller);
  return atOffer.current === undefined ? undefined : woundDice(roller) - atOffer.current;
}

function Offer(waiting: WaitingOffer): VNode {
  const { seq, offer, roller } = waiting;
  const draft = useExcursionChoices(`offer ${seq}`);
  const words = useRef<HTMLParagraphElement>(null);
  useEffect(() => void (isReferee.value || words.current?.parentElement?.scrollIntoView({ block: "nearest" })), []);

  const dangers = avoidable(waiting, chosenSkill(draft, roller, offer.skill));
  const since = useWoundsSince(waiting);
  const leftOut = dangers.filter((name) => draft.ticked(`without=${name}`)).length;
  const pool = offer.pool === undefined ? undefined : offer.pool + (since ?? 0) - leftOut;

  function roll(fields: Fields): Promise<unknown> {
    const body = { ...readSkill(fields, roller, fields.all("without")), dice: realDice(fields, since === undefined ? undefined : pool) };
    return attempt(() => ok(api.POST("/v1/campaigns/{campaign}/journal/{seq}/roll", { params: { path: { ...inCampaign(), seq } }, body })));
  }

  return (
    <Panel title={`${nameOf(roller.id)} must roll`} kind="offer">
      <p ref={words}>{offer.text}</p>
      <Form label={`Answer for ${nameOf(roller.id)}`} layout="stack" draft={draft} onSubmit={roll}>
        <SkillBox roller={roller} named={offer.skill} />
        {dangers.length > 0 && (
          <div class="ticks">
            {dangers.map((name) => (
              <Check key={name} name="without" value={name}>
                Leave out {name}
              </Check>
            ))}
          </div>
        )}
        {pool !== undefined && (
          <p class="odds" aria-live="polite">
            <strong>{diceWords(pool)}</strong>
            {since === undefined && " as it was set out. Wounds taken or healed since then count too."}
          </p>
        )}
        <RealDice />
        <Button look="primary">Roll the Peril dice</Button>
      </Form>
    </Panel>
  );
}
