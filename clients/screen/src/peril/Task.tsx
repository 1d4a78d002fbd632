import type { VNode } from "preact";
import { api } from "../api/client";
import { ok } from "../api/replies";
import type { Character, Schemas } from "../api/types";
import { useExcursionChoices } from "../game/choices";
import { type Fields, Form, Input, Select, Unreadable } from "../kit";
import { attempt } from "../state/attempt";
import { inCampaign, isReferee } from "../state/campaign";
import { percent } from "../text/words";
import { rowsOf } from "./AddedRows";
import { circumstancesIn, dangerList, Dangers, dangersIn, FromTheSheet, poolChanges, RollOrOffer } from "./Circumstances";
import { RealDice, realDice, woundDice } from "./dice";
import { Odds } from "./Odds";
import { chosenSkill, readSkill, SkillBox } from "./skill";
import { typedNumber } from "./typed";

const difficulties = [
  ["easy", "Easy (3)"],
  ["average", "Average (4)"],
  ["difficult", "Difficult (5)"],
  ["extreme", "Extreme (7)"],
  ["target", "Another number"],
] as const;

/** The first danger is the task itself. */
const list = dangerList(1);

export function Task({ roller }: { roller: Character }): VNode {
  const draft = useExcursionChoices(`task ${roller.id}`);
  const chosen = draft.choice("difficulty", difficulties, "average");
  const difficulty = chosen === "target" ? undefined : chosen;
  const rows = rowsOf(draft, list);
  const mayLeaveOut = (at: string): boolean => (chosenSkill(draft, roller) ? !draft.ticked(`${at}/fixed`) : isReferee.value);
  const kept = rows.filter((at) => !(mayLeaveOut(at) && draft.ticked(`${at}/out`)));
  const changes = poolChanges(draft, roller, kept);
  const target = draft.get("target")?.trim() ? typedNumber(draft, "target") : NaN;

  function roll(fields: Fields): Promise<unknown> {
    const leftOut = rows.filter((at) => fields.checked(`${at}/out`)).map((at) => fields.raw(`${at}/name`).trim());
    const body: Schemas["TaskRequest"] = {
      character: roller.id,
      text: fields.text("text"),
      difficulty,
      target: fields.whole("target"),
      d20_bonus: fields.whole("d20_bonus"),
      dangers: rows.length > 0 ? [{ name: "the task" }, ...dangersIn(fields, rows)] : undefined,
      ...circumstancesIn(fields),
      ...readSkill(fields, roller, leftOut),
      dice: realDice(fields, 1 + changes.dice + woundDice(roller)),
    };
    if (body.offer && body.skill && leftOut.length > 0) {
      throw new Unreadable("skill", "In an offer the player chooses what their skill leaves out. Untick “Leave it out”, or name no skill.");
    }
    return attempt(() => ok(api.POST("/v1/campaigns/{campaign}/peril/tasks", { params: { path: inCampaign() }, body })));
  }

  return (
    <Form label="Peril task" layout="stack" draft={draft} onSubmit={roll}>
      <Input label="What is tried" name="text" />
      <div class="row">
        <Select label="Difficulty" name="difficulty" options={difficulties} initial="average" />
        {!difficulty && <Input label="Needs" name="target" type="number" required />}
        <Input label="Modifier" name="modifier" type="number" keys="all" />
        <Input label="d20 bonus" name="d20_bonus" type="number" keys="all" />
      </div>
      <FromTheSheet roller={roller} />
      <SkillBox roller={roller} />
      <Dangers draft={draft} list={list} mayLeaveOut={mayLeaveOut} />
      <Odds
        roller={roller}
        dice={1 + changes.dice}
        modifier={changes.modifier}
        asked={{ d20_bonus: typedNumber(draft, "d20_bonus"), ...(difficulty ? { difficulty } : { target }) }}
        uncounted={changes.uncounted}
        words={(odds) => `${percent(odds.success)} to succeed`}
      />
      <RealDice />
      <RollOrOffer roller={roller} />
    </Form>
  );
}
