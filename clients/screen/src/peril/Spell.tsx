import type { VNode } from "preact";
import { api } from "../api/client";
import { ok } from "../api/replies";
import type { Character } from "../api/types";
import { useExcursionChoices } from "../game/choices";
import { Button, type Fields, Form, Input, Unreadable } from "../kit";
import { attempt } from "../state/attempt";
import { inCampaign, isReferee, nameOf } from "../state/campaign";
import { percent } from "../text/words";
import { circumstancesIn, FromTheSheet, poolChanges } from "./Circumstances";
import { RealDice, realDice, woundDice } from "./dice";
import { Odds } from "./Odds";

export function Spell({ roller }: { roller: Character }): VNode {
  const draft = useExcursionChoices(`spell ${roller.id}`);
  const spell = draft.get("spell")?.trim().toLowerCase();
  const forgotten = roller.effective.spells_forgotten?.some((name) => name.toLowerCase() === spell);
  const changes = poolChanges(draft, roller, []);
  const pool = 1 + changes.dice + woundDice(roller);

  function cast(fields: Fields): Promise<unknown> {
    const rest = fields.faces("dice/rest");
    if (rest.length > 1 || (rest[0] ?? 1) > 6) throw new Unreadable("dice/rest", "Type one face, from 1 to 6.");
    const dice = { ...realDice(fields, pool), ...(rest.length > 0 && { rest }) };
    const { modifier, traits, wounds } = circumstancesIn(fields);
    const body = { character: roller.id, spell: fields.raw("spell").trim(), modifier, traits, wounds, dice };
    return attempt(() => ok(api.POST("/v1/campaigns/{campaign}/peril/spells", { params: { path: inCampaign() }, body })));
  }

  return (
    <Form label="Peril spell" layout="stack" draft={draft} onSubmit={cast}>
      <div class="row">
        <Input label="Spell" name="spell" required />
        <Input label="Modifier" name="modifier" type="number" keys="all" />
      </div>
      {forgotten && <p class="fault">{nameOf(roller.id)} has forgotten that spell. Casting it is for the referee to allow.</p>}
      <FromTheSheet roller={roller} />
      <Odds roller={roller} dice={1 + changes.dice} modifier={changes.modifier} words={(odds) => `${percent(odds.spell)} that it works`} />
      <RealDice />
      {isReferee.value && (
        <Input label="Real die for rest" name="dice/rest" keys="digits" help="It is used only if the spell tires its caster." />
      )}
      <Button look="primary">Cast it</Button>
    </Form>
  );
}
