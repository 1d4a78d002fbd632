import type { VNode } from "preact";
import { api } from "../api/client";
import { json, ok } from "../api/replies";
import type { Character, Schemas } from "../api/types";
import { together } from "../kit/words";
import { inCampaign } from "../state/campaign";
import { useReading } from "../state/reading";
import { diceWords, woundDice } from "./dice";

interface Props {
  roller: Character;
  /** Before those that major and minor wounds add. */
  dice: number;
  modifier: number;
  aim?: { difficulty?: Schemas["Difficulty"]; target?: number };
  /** What the odds cannot take into account. */
  uncounted?: (string | false)[];
  words: (odds: Schemas["PerilOdds"]) => string;
}

export function Odds({ roller, dice, modifier, aim, uncounted = [], words }: Props): VNode {
  const query = { character: roller.id, dice, modifier, ...aim };
  const readable = ![dice, modifier, aim?.target].some(Number.isNaN);
  const read = async () =>
    readable ? json(await ok(api.GET("/v1/campaigns/{campaign}/odds/peril", { params: { path: inCampaign(), query } }))) : undefined;
  const { value: odds } = useReading(JSON.stringify([query, readable]), read, [roller]);
  const missing = uncounted.filter((part) => part !== false);
  return (
    <p class="odds" aria-live="polite">
      {!Number.isNaN(dice) && <strong>{diceWords(dice + woundDice(roller))}</strong>}
      {odds && ` · ${words(odds)}${missing.length > 0 ? `, not counting ${together(missing)}` : ""}`}
    </p>
  );
}
