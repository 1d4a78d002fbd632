// A row for each foe and each character.

import { useSignal } from "@preact/signals";
import type { VNode } from "preact";
import { api } from "../api/client";
import { ok } from "../api/replies";
import type { Character, Excursion, Schemas } from "../api/types";
import { rollDice } from "../game/calls";
import { useExcursionChoices } from "../game/choices";
import { Button, type Fields, Form, Input } from "../kit";
import { DraftContext } from "../kit/draft";
import { onCharacter, patchSheet } from "../party/calls";
import { useSheet } from "../party/SheetDialog";
import { changeStatus, kill } from "../party/StatusButtons";
import { nameOn } from "../party/words";
import { attempt } from "../state/attempt";
import { characterOf } from "../state/campaign";
import { caughtUp } from "../state/caught-up";
import { livingParty } from "../state/place";
import { capital, figure } from "../text/words";
import { Attacks, characterTick, foeTick, Joins, OfferDefence } from "./Attacks";
import { type Blow, readBlow } from "./blow";
import { type Encounter, type Foe, type OfEncounter, onEncounter } from "./calls";
import { hitPointWords, woundWords } from "./words";

/** Those in its room or, in a chase, everyone. The dead keep their rows, so that no box moves in mid-round. */
function fighters(excursion: Excursion, { room }: Encounter): Character[] {
  const isThere = (member: Schemas["PartyMember"]): boolean => member.room === room && member.status !== "retired";
  const members = livingParty(excursion).some(isThere) ? excursion.party.filter(isThere) : livingParty(excursion);
  return members.flatMap((member) => characterOf(member.character) ?? []);
}

export function Sides({ excursion, encounter, card }: OfEncounter & { excursion: Excursion }): VNode {
  const [openSheet, sheet] = useSheet();
  const [peril, party] = [excursion.procedure === "peril", fighters(excursion, encounter)];
  return (
    <DraftContext.Provider value={card}>
      <div class={peril ? "sides of-peril" : "sides"}>
        {encounter.foes.length > 0 && (
          <ul aria-label="Foes" class="foes">
            {encounter.foes.map((foe) => (
              <FoeRow key={foe.id} encounter={encounter} foe={foe} peril={peril} />
            ))}
          </ul>
        )}
        <ul aria-label="The party">
          {party.map((c, place) => (
            <li key={c.id} class={c.status === "active" ? "" : "down"}>
              {peril && <Joins name={characterTick(c)} who={nameOn(c)} able={c.status === "active"} />}
              <span class="who">
                <button type="button" class="name" aria-label={`Sheet of ${nameOn(c)}`} onClick={() => openSheet(c.id)}>
                  {nameOn(c)}
                </button>{" "}
                {peril && c.status === "active" && <span class="harm">{woundWords(c)}</span>}
              </span>
              {c.status !== "active" && <span class="harm">{c.status}</span>}
              {c.status === "active" &&
                (peril ? (
                  <Attacks encounter={encounter} card={card} party={party} character={c} place={place} />
                ) : (
                  <Health encounter={encounter} character={c} />
                ))}
            </li>
          ))}
        </ul>
      </div>
      {peril ? <OfferDefence /> : <p class="help">Type a blow, as 4 or d6, and press Enter. +4 heals.</p>}
      {sheet}
    </DraftContext.Provider>
  );
}

interface BlowProps {
  encounter: Encounter;
  /** The foe's or the character's. */
  id: string;
  name: string;
  field: string;
  deal: (blow: Blow) => Promise<unknown>;
}

function BlowBox({ encounter, id, name, field, deal }: BlowProps): VNode {
  const draft = useExcursionChoices(`blow ${encounter.id} ${field} ${id}`);
  function submit(fields: Fields): Promise<unknown> {
    const blow = readBlow(field, fields.raw(field));
    return attempt(() => deal(blow));
  }
  return (
    <Form label={`Blows to ${name}`} draft={draft} onSubmit={submit}>
      <Input label={`Damage to ${name}`} name={field} />
      <button type="submit" hidden />
    </Form>
  );
}

/** A sheet takes only numbers, and so does a foe that is healed. Their dice are a roll of their own. */
async function rolled({ amount, heals }: Blow, name: string, hidden: boolean): Promise<number> {
  if (typeof amount === "number") return amount;
  const body = { notation: amount, text: `${heals ? "Healing for" : "Damage to"} ${name}`, hidden };
  const entry = await rollDice(body);
  // The call that follows is made on the game as the screen shows it.
  await caughtUp();
  return Math.max(entry.events[0]?.total ?? 0, 1);
}

function FoeRow({ encounter, foe, peril }: { encounter: Encounter; foe: Foe; peril: boolean }): VNode {
  const name = capital(foe.name);
  const hit = (body: Omit<Schemas["HitRequest"], "foe">) =>
    ok(
      api.POST("/v1/campaigns/{campaign}/excursions/{excursion}/encounters/{encounter}/hits", {
        params: onEncounter(encounter),
        body: { foe: foe.id, ...body },
      }),
    );
  const deal = async (blow: Blow) => hit({ damage: blow.heals ? -(await rolled(blow, foe.name, true)) : blow.amount });
  return (
    <li class={foe.down ? "down" : ""}>
      {peril && <Joins name={foeTick(foe)} who={name} able={!foe.down} />}
      <span class="who">
        <span class="name">{name}</span> {peril && !foe.down && foe.wounds ? <span class="harm">{woundWords(foe)}</span> : null}
      </span>
      {!peril && foe.hp && <span class="points">{hitPointWords(foe.hp)}</span>}
      {!peril && foe.hp && <BlowBox encounter={encounter} id={foe.id} name={name} field="damage" deal={deal} />}
      <Button look="quiet" label={`${foe.down ? "Up" : "Down"}: ${name}`} onClick={() => attempt(() => hit({ down: !foe.down }))}>
        {foe.down ? "Up" : "Down"}
      </Button>
    </li>
  );
}

function Health({ encounter, character: c }: { encounter: Encounter; character: Character }): VNode {
  const draft = useExcursionChoices(`hit points ${encounter.id} ${c.id}`);
  const asked = useSignal(false);
  const [name, now] = [nameOn(c), c.hp?.now ?? c.hp?.max];

  async function deal(blow: Blow): Promise<unknown> {
    const hp = (await rolled(blow, name, c.npc === true)) * (blow.heals ? 1 : -1);
    return ok(api.POST("/v1/campaigns/{campaign}/characters/{character}/adjustments", { params: onCharacter(c.id), body: { hp } }));
  }

  function giveHitPoints(fields: Fields): Promise<unknown> {
    const max = fields.whole("hp");
    return attempt(() => patchSheet(c.id, { hp: { now: max, max } }));
  }

  if (now === undefined) {
    return asked.value || draft.dirty ? (
      <Form label={`Hit points of ${name}`} draft={draft} onSubmit={giveHitPoints}>
        <span class="harm" ref={asked.value ? focusBox : undefined}>
          in full
        </span>
        <Input label={`Full hit points of ${name}`} name="hp" type="number" required />
        <button type="submit" hidden />
      </Form>
    ) : (
      <Button look="quiet" label={`Give hit points: ${name}`} onClick={() => (asked.value = true)}>
        Give hit points
      </Button>
    );
  }
  return (
    <>
      {now > 0 ? (
        <span class="points">{hitPointWords(c.hp ?? {})}</span>
      ) : (
        <Button look="quiet" label={`${name}: ${figure(now)} Kill…`} onClick={() => changeStatus(c, kill)}>
          <span class="low">{figure(now)}</span> Kill…
        </Button>
      )}
      <BlowBox encounter={encounter} id={c.id} name={name} field="hp" deal={deal} />
    </>
  );
}

const focusBox = (beside: HTMLElement | null): void => queueMicrotask(() => beside?.closest("form")?.querySelector("input")?.focus());
