// An excursion's haul: giving its things, and sharing the rest.

import type { VNode } from "preact";
import { api } from "../api/client";
import { ok } from "../api/replies";
import type { Excursion, Schemas } from "../api/types";
import { askFirst, Button, type Fields, Form, Input, Select, Unreadable } from "../kit";
import { attempt } from "../state/attempt";
import { characterOf, characters, nameOf } from "../state/campaign";
import { lastSeq } from "../state/journal";
import { figure, together } from "../text/words";
import { characterOptions, livingIds, pathOf } from "./excursion";

export const goldToShare = (excursion: Excursion): number => excursion.haul?.unshared_gold ?? 0;

/** For treasure, and for the encounters that have ended. */
export const xpToShare = (excursion: Excursion): number => (excursion.haul?.unshared_xp ?? 0) + (excursion.referee?.xp ?? 0);

type Thing = Schemas["Haul"]["items"][number];

const isInHaul = (thing: Thing): boolean => !thing.given_to && !thing.sold;

export const thingsToGive = (excursion: Excursion): Thing[] => excursion.haul?.items.filter(isInHaul) ?? [];

export function sharingWords(excursion: Excursion, monsterXp = 0): string {
  const [gold, xp, living] = [goldToShare(excursion), xpToShare(excursion) + monsterXp, livingIds(excursion)];
  const sold = thingsToGive(excursion).filter((thing) => thing.gold > 0);
  const partners = living.filter((id) => !characterOf(id)?.npc);
  if (living.length === 0) return "Nobody is left alive to take a share.";
  if (xp === 0) return "There is no gold or XP to share.";
  const to = (ids: string[]): string => `${ids.length > 1 ? "will be divided among" : "will go to"} ${together(ids.map(nameOf))}.`;
  return [
    gold > 0 && (partners.length > 0 ? `${figure(gold)} gp ${to(partners)}` : "Retainers take no gold."),
    `${figure(xp)} XP ${to(living)}`,
    partners.length < living.length && "A retainer gets half a share of XP.",
    sold.length > 0 && "What has not been given to anyone is sold, unless it has no worth.",
  ]
    .filter(Boolean)
    .join(" ");
}

export const amountToShare = (excursion: Excursion): string =>
  goldToShare(excursion) > 0 ? `${figure(goldToShare(excursion))} gp` : `${figure(xpToShare(excursion))} XP`;

export const earnedWords = ({ referee }: Excursion): string | undefined =>
  referee?.xp ? `Beside the ${figure(referee.xp)} from encounters.` : undefined;

export function readMonsterXp(fields: Fields): number | undefined {
  const xp = fields.whole("xp");
  if (xp !== undefined && xp < 0) throw new Unreadable("xp", "Type 0 or more.");
  return xp;
}

export function HaulItems({ excursion }: { excursion: Excursion }): VNode | null {
  if (!excursion.haul?.items.length) return null;
  return (
    <ul class="lines" aria-label="The haul">
      {excursion.haul.items.map(({ id, text, gold, given_to: holder, sold, referee }) => (
        <li key={id}>
          <span>
            {text} {referee?.notes && <span class="faint">Your notes: {referee.notes}</span>}
          </span>
          <span class="left faint">
            {figure(gold)} gp{holder && `, given to ${nameOf(holder)}`}
            {sold && ", sold"}
          </span>
        </li>
      ))}
    </ul>
  );
}

/** The party comes first. */
function takers(excursion: Excursion): string[] {
  const living = characters.value.filter(({ status }) => status === "active").map(({ id }) => id);
  return [...new Set([...livingIds(excursion).filter((id) => living.includes(id)), ...living])];
}

function GiveThing({ excursion }: { excursion: Excursion }): VNode | null {
  const things = thingsToGive(excursion);
  if (things.length === 0) return null;
  function give(fields: Fields): unknown {
    const [item, to] = [fields.text("item"), fields.text("to")];
    if (!item) throw new Unreadable("item", "Choose a thing.");
    if (!to) throw new Unreadable("to", "Choose who takes it.");
    const request = { params: { path: { ...pathOf(excursion), item } }, body: { to, as: fields.text("as") } };
    return attempt(() => ok(api.POST("/v1/campaigns/{campaign}/excursions/{excursion}/haul/{item}/gifts", request)));
  }
  const withheld = things.some((thing) => thing.referee?.withheld);
  return (
    <Form label="Give a thing" layout="stack" onSubmit={give}>
      <Select label="Thing" name="item" options={[["", "Choose…"], ...things.map(({ id, text }) => [id, text] as const)]} />
      <Select label="Give to" name="to" options={[["", "Choose…"], ...characterOptions(takers(excursion))]} />
      <Input
        label="Name on the sheet"
        name="as"
        help={`Players read this. ${withheld ? "A thing whose words you withhold needs one." : "Left empty, it keeps its own."}`}
      />
      <Button>Give</Button>
    </Form>
  );
}

/** Whether the haul has anything left to give or to share. */
export const haulAwaits = (excursion: Excursion): boolean => xpToShare(excursion) > 0 || thingsToGive(excursion).length > 0;

export function ShareHaul({ excursion }: { excursion: Excursion }): VNode {
  async function share(fields: Fields): Promise<unknown> {
    const body = { xp: readMonsterXp(fields) };
    // If anything happens while the question is open, its words may no longer be true.
    const params = { path: pathOf(excursion), query: { if_seq: lastSeq.value } };
    if (!(await askFirst({ title: "Share the haul?", words: sharingWords(excursion, body.xp), yes: "Share it" }))) return false;
    return attempt(() => ok(api.POST("/v1/campaigns/{campaign}/excursions/{excursion}/shares", { params, body })));
  }
  return (
    <div class="stack">
      <HaulItems excursion={excursion} />
      <GiveThing excursion={excursion} />
      {xpToShare(excursion) > 0 && (
        <Form label="Share the haul" onSubmit={share}>
          <Input label="XP for monsters" name="xp" type="number" help={earnedWords(excursion)} />
          <Button>Share {amountToShare(excursion)}</Button>
        </Form>
      )}
    </div>
  );
}
