import type { VNode } from "preact";
import { api } from "../api/client";
import { ok } from "../api/replies";
import type { Character, Schemas } from "../api/types";
import { useExcursionChoices } from "../game/choices";
import { type Fields, Form, Input, type Option, Select } from "../kit";
import { attempt } from "../state/attempt";
import { characters, inCampaign, nameOf } from "../state/campaign";
import { shownExcursion } from "../state/place";
import { capital, percent, signed } from "../text/words";
import { AddedRows, type List, rowsOf } from "./AddedRows";
import { circumstancesIn, dangerList, Dangers, dangersIn, FromTheSheet, poolChanges, RollOrOffer } from "./Circumstances";
import { RealDice, realDice, woundDice } from "./dice";
import { Odds } from "./Odds";
import { typedNumber } from "./typed";

const dangers = dangerList(0);
/** Only the first attacker's Might, weapon and damage count. */
const leader = "attackers/0";
const others: List = { name: "attackers", noun: "attacker", parts: ["character", "name"], first: 1 };

/** A foe or a character who could attack, with the numbers that the server uses for any box left empty. */
interface Known {
  key: string;
  name: string;
  who: Schemas["AttackerInput"];
  might?: number;
  modifier?: number;
  damage?: string;
}

function knownAttackers(roller: Character): Known[] {
  const foes = (shownExcursion.value?.referee?.encounters ?? []).flatMap(({ id: encounter, foes }) =>
    foes
      .filter((foe) => !foe.down)
      .map(({ id, name, might, modifier }) => ({
        key: `${encounter} ${id}`,
        name: capital(name),
        who: { encounter, foe: id },
        might,
        modifier,
      })),
  );
  const sheets = characters.value
    .filter((c) => c.status === "active" && c.id !== roller.id)
    .map(({ id, might, attack }) => ({ key: id, name: nameOf(id), who: { character: id }, might, ...attack }));
  return [...foes, ...sheets];
}

const attackerIn = (fields: Fields, at: string, known: Known | undefined): Schemas["AttackerInput"] => ({
  ...known?.who,
  name: fields.text(`${at}/name`),
  might: fields.whole(`${at}/might`),
  modifier: fields.whole(`${at}/modifier`),
  damage: fields.text(`${at}/damage`),
});

const harmWords = ({ wounds, death }: Schemas["PerilOdds"]): string =>
  `a wound: ${percent(wounds.minor)} minor, ${percent(wounds.significant)} significant, ${percent(wounds.major)} major · death: ${percent(death)}`;

export function Attack({ roller }: { roller: Character }): VNode {
  const draft = useExcursionChoices(`attack ${roller.id}`);
  const known = knownAttackers(roller);
  const options: Option[] = [["", "Someone else"], ...known.map(({ key, name }): Option => [key, name])];
  const knownAt = (at: string): Known | undefined => known.find(({ key }) => key === draft.choice(`${at}/character`, options));
  const usual = knownAt(leader);
  const leaders = (part: "might" | "modifier"): number =>
    draft.get(`${leader}/${part}`)?.trim() ? typedNumber(draft, `${leader}/${part}`) : (usual?.[part] ?? 0);
  const might = leaders("might");
  const [attackers, risks] = [[leader, ...rowsOf(draft, others)], rowsOf(draft, dangers)];
  const changes = poolChanges(draft, roller, risks);
  const dice = attackers.length + (might < 0 ? NaN : might) + changes.dice;

  function roll(fields: Fields): Promise<unknown> {
    const body: Schemas["AttackRequest"] = {
      defender: roller.id,
      attackers: attackers.map((at) => attackerIn(fields, at, knownAt(at))),
      dangers: dangersIn(fields, risks),
      ...circumstancesIn(fields),
      dice: realDice(fields, dice + woundDice(roller)),
    };
    return attempt(() => ok(api.POST("/v1/campaigns/{campaign}/peril/attacks", { params: { path: inCampaign() }, body })));
  }

  const who = (at: string): VNode => (
    <>
      {known.length > 0 && (
        <Select
          label="Attacker"
          name={`${at}/character`}
          options={options}
          onChange={() => draft.clear(`${at}/might`, `${at}/modifier`, `${at}/damage`)}
        />
      )}
      <Input label={knownAt(at) ? "Another name for them" : "Attacker’s name"} name={`${at}/name`} required={!knownAt(at)} />
    </>
  );

  return (
    <Form label="Peril attack" layout="stack" draft={draft} onSubmit={roll}>
      <div class="row">{who(leader)}</div>
      <div class="row">
        <Input label="Might" name={`${leader}/might`} type="number" initial={usual?.might ?? 0} />
        <Input label="Weapon" name={`${leader}/modifier`} initial={usual?.modifier} type="number" keys="all" />
        <Input label="Damage" name={`${leader}/damage`} initial={usual?.damage} type="number" keys="all" />
        <Input label="Defence" name="modifier" type="number" keys="all" />
      </div>
      <p class="help">
        Weapon and defence are added to {nameOf(roller.id)}’s dice: sharp claws are −1, and a shield +1. Damage is another game’s dice, such
        as d8.{roller.defence ? ` The sheet’s defence of ${signed(roller.defence)} counts already.` : ""}
      </p>
      <AddedRows draft={draft} list={others} row={who} />
      <FromTheSheet roller={roller} />
      <Dangers draft={draft} list={dangers} />
      <Odds
        roller={roller}
        dice={dice}
        modifier={changes.modifier + leaders("modifier")}
        asked={{ damage: draft.get(`${leader}/damage`)?.trim() || usual?.damage }}
        uncounted={changes.uncounted}
        words={harmWords}
      />
      <RealDice />
      <RollOrOffer roller={roller} />
    </Form>
  );
}
