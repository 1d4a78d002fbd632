// What is in a room: creatures, secrets, traps, treasure and the fallen.

import type { VNode } from "preact";
import { api } from "../api/client";
import { ok } from "../api/replies";
import type { Excursion, Room, Schemas } from "../api/types";
import { act, asShown, attemptPlay, correct, here, meet, search } from "../game/calls";
import { actors } from "../game/group";
import { enteredDice } from "../game/next-press";
import { Button, Tag } from "../kit";
import { Notes } from "../notes/Notes";
import { useSheet } from "../party/SheetDialog";
import { characterOf, isReferee, nameOf } from "../state/campaign";
import { roomName, shownExcursion } from "../state/place";
import { capital, figure } from "../text/words";

const inPlay = (): boolean => isReferee.value && shownExcursion.value !== undefined;

export function Contents({ dungeon, room }: { dungeon: string; room: Room }): VNode | null {
  const { secrets, creatures = [], treasure = [] } = room;
  if (secrets.length + creatures.length + treasure.length === 0) return null;
  const left = treasure.filter((item) => !item.taken).map((item) => item.id);
  return (
    <ul class="keyed" aria-label="In this room">
      {creatures.map((creature) => (
        <Creature key={creature.id} creature={creature} where={{ dungeon, room: room.id }} />
      ))}
      {secrets.map((secret, i) => (
        <Secret key={secret.id ?? i} secret={secret} />
      ))}
      {treasure.map((item) => (
        <Treasure key={item.id} item={item} />
      ))}
      {left.length > 1 && actors.value.length > 0 && (
        <li>
          <Button look="quiet" onClick={() => act({ kind: "load", treasure: left })}>
            Load all the treasure
          </Button>
        </li>
      )}
    </ul>
  );
}

/** The dead lie where they fell, with their packs. */
export function Bodies({ excursion, room }: { excursion: Excursion; room: Room }): VNode | null {
  const [openSheet, dialog] = useSheet();
  const fallen = excursion.party.filter((member) => member.status === "dead" && member.room === room.id);
  if (fallen.length === 0) return null;
  return (
    <>
      <ul class="keyed" aria-label="The fallen">
        {fallen.map(({ character: id }) => {
          const [name, sheet] = [nameOf(id), characterOf(id)];
          const pack = sheet?.items?.map((item) => item.name) ?? [];
          return (
            <li key={id}>
              <p>
                <Tag tone="warn">body</Tag> {name} {pack.length > 0 && <span class="faint">({pack.join(", ")})</span>}
              </p>
              {sheet && (
                <Button look="quiet" label={`Open the pack: ${name}`} onClick={() => openSheet(id)}>
                  Open the pack
                </Button>
              )}
            </li>
          );
        })}
      </ul>
      {dialog}
    </>
  );
}

function Creature({ creature, where }: { creature: Schemas["Creature"]; where: { dungeon: string; room: string } }): VNode {
  const { id, gone, silent, morale, notes } = creature;
  const [name, change] = [creature.name || capital(id), gone ? "It is back" : "It is gone"];
  return (
    <li>
      <div>
        <Tag tone={gone ? "" : "warn"}>{gone ? "gone" : silent ? "silent creature" : "creature"}</Tag> {name}
        {morale && !gone && <span class="faint"> (morale {morale})</span>}
        {notes && !gone && <Notes text={notes} />}
      </div>
      <div class="deeds">
        {inPlay() && !gone && (
          <Button look="quiet" label={`Meet: ${name}`} onClick={() => meet({ creature: id })}>
            Meet
          </Button>
        )}
        <Button look="quiet" label={`${change}: ${name}`} onClick={() => correct({ ...where, creatures: [{ id, gone: !gone }] })}>
          {change}
        </Button>
      </div>
    </li>
  );
}

const trapDeeds = [
  ["check", "Check"],
  ["spring", "Spring"],
  ["disarm", "Disarm"],
] as const;

function workTrap(deed: Schemas["TrapRequest"]["do"], secret: string): Promise<boolean> {
  return attemptPlay(() =>
    ok(
      api.POST("/v1/campaigns/{campaign}/excursions/{excursion}/traps", {
        params: asShown(),
        body: { ...here(), do: deed, secret, dice: enteredDice() },
      }),
    ),
  );
}

function Secret({ secret }: { secret: Schemas["Secret"] }): VNode {
  const { id, kind = "feature", text, to, discovered = true, sprung, disarmed, springs } = secret;
  const status = disarmed ? "disarmed" : sprung ? "sprung" : discovered ? "found" : "secret";
  const facts = [
    secret.area,
    secret.spot,
    to && `${kind === "door" ? "leads" : "on the way"} to ${roomName(to)}`,
    springs && `springs on ${springs} in 6`,
    secret.described_only && "only by description",
  ].filter(Boolean);
  const [finder, name] = [actors.value[0]?.character, text || kind];
  return (
    <li>
      <div>
        <Tag tone={discovered ? "good" : "secret"}>
          {status} {kind}
        </Tag>{" "}
        {facts.length > 0 && <span class="faint">{capital(facts.join(", "))}. </span>}
        {text}
        {secret.notes && <Notes text={secret.notes} />}
      </div>
      {id && inPlay() && (
        <div class="deeds">
          {!discovered && finder && (
            <Button
              look="quiet"
              label={`${nameOf(finder)} finds it: ${name}`}
              onClick={() => search({ method: "described", characters: [finder], secret: id })}
            >
              {nameOf(finder)} finds it
            </Button>
          )}
          {kind === "trap" &&
            !disarmed &&
            trapDeeds
              .filter(([deed]) => finder || deed !== "check")
              .map(([deed, label]) => (
                <Button key={deed} look="quiet" label={`${label}: ${name}`} onClick={() => workTrap(deed, id)}>
                  {label}
                </Button>
              ))}
        </div>
      )}
    </li>
  );
}

function Treasure({ item: { id, text, gold, weight, taken } }: { item: Schemas["Treasure"] }): VNode {
  const facts = [gold && `${figure(gold)} gp`, weight !== undefined && weight !== gold && `weighs ${weight} coins`].filter(Boolean);
  return (
    <li>
      <div>
        <Tag tone={taken ? "" : "secret"}>{taken ? "taken" : "treasure"}</Tag> {text}
        {facts.length > 0 && <span class="faint"> ({facts.join(", ")})</span>}
      </div>
      {!taken && actors.value.length > 0 && (
        <Button look="quiet" label={`Load: ${text}`} onClick={() => act({ kind: "load", treasure: [id] })}>
          Load
        </Button>
      )}
    </li>
  );
}
