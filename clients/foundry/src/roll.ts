// A roll of Tenfoot's, as the data of a Foundry roll that has already been made.

import type { Schemas } from "tenfoot-client";

type Result = { result: number; active: boolean; discarded: boolean };
type DieTerm = { class: "Die"; number: number; faces: number; results: Result[] };
type Term = DieTerm | { class: "OperatorTerm"; operator: string } | { class: "NumericTerm"; number: number };

export interface RollData {
  class: "Roll";
  formula: string;
  terms: (Term & { evaluated: true })[];
  total: number;
  evaluated: true;
}

/**
 * Foundry parses a roll's formula, and knows no `2-in-6` or `d66`. So the formula names only the dice that fell, and a
 * modifier where the notation ends in one. The total is always Tenfoot's. The roll must have a die.
 */
export function rollData({ notation, dice, total }: Schemas["Roll"]): RollData {
  const terms: Term[] = dieTerms(dice).flatMap((term, i) => (i ? [{ class: "OperatorTerm", operator: "+" }, term] : term));
  const modifier = total - dice.reduce((sum, die) => sum + (die.kept ? die.face : 0), 0);
  const [operator, number] = [modifier < 0 ? "-" : "+", Math.abs(modifier)];
  if (notation.replaceAll(" ", "").endsWith(operator + number)) {
    terms.push({ class: "OperatorTerm", operator }, { class: "NumericTerm", number });
  }
  const formula = terms.map(written).join(" ");
  return { class: "Roll", formula, terms: terms.map((term) => ({ ...term, evaluated: true })), total, evaluated: true };
}

function dieTerms(dice: Schemas["Die"][]): DieTerm[] {
  const terms: DieTerm[] = [];
  for (const { sides, face, kept } of dice) {
    let term = terms.at(-1);
    if (term?.faces !== sides) terms.push((term = { class: "Die", number: 0, faces: sides, results: [] }));
    term.number = term.results.push({ result: face, active: kept, discarded: !kept });
  }
  return terms;
}

function written(term: Term): string {
  if (term.class === "Die") return `${term.number}d${term.faces}`;
  return term.class === "OperatorTerm" ? term.operator : String(term.number);
}
