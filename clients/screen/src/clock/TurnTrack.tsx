import type { VNode } from "preact";
import type { Excursion } from "../api/types";
import { act, startTimer } from "../game/calls";
import { fewNames, membersCalled, picked } from "../game/group";
import { Button, Tag } from "../kit";
import { characterOf, isReferee, nameOf, plays, rules } from "../state/campaign";
import { livingParty } from "../state/place";
import { count, duration, figure, signed } from "../text/words";
import { Timers } from "./Timers";
import { dateWords, groupRoom, livingIds } from "./excursion";

const turnsPerHour = 6;

export function TurnTrack({ excursion }: { excursion: Excursion }): VNode {
  const { clock, haul } = excursion;
  const { rest } = clock;
  const living = livingParty(excursion);
  const dark = living.filter((member) => !member.lit);
  return (
    <section class="panel track" aria-label="Turn track">
      <div class="time">
        <h2>Turn {clock.turns + 1}</h2>
        <p class="faint">
          {clock.day && `${dateWords(clock)} · `}
          {duration(clock.seconds)} below
        </p>
      </div>
      <Hour excursion={excursion} />
      <div class="standing">
        <Timers excursion={excursion} />
        <p class="tags">
          {rest.due ? (
            <Tag tone="warn">{rest.owed ? `${count(rest.owed, "turn")} of rest owed` : "Rest is due"}</Tag>
          ) : (
            rules.value?.rest?.after !== 0 && <Tag>{count(rest.turns_since, "turn")} since rest</Tag>
          )}
          {rest.penalty !== 0 && <Tag tone="warn">{signed(rest.penalty)} to attack and damage</Tag>}
          {dark.length > 0 && <Tag tone="warn">No light{dark.length < living.length && ` for ${fewNames(dark)}`}</Tag>}
          <Speed excursion={excursion} />
          {clock.held_seconds > 0 && <Tag tone="good">{isReferee.value ? "Some have acted: end the turn" : "Waiting for the referee"}</Tag>}
          {haul && (haul.gold > 0 || haul.weight > 0 || haul.items.length > 0) && (
            <Tag tone="good">
              Haul: {figure(haul.gold)} gp
              {rules.value?.encumbrance === "coins" && `, weighing ${figure(haul.weight)} coins`}
            </Tag>
          )}
        </p>
      </div>
      {isReferee.value ? <RefereeButtons excursion={excursion} /> : <OwnLights excursion={excursion} />}
    </section>
  );
}

function Speed({ excursion }: { excursion: Excursion }): VNode | null {
  const pace = livingParty(excursion).find((member) => member.room === groupRoom(excursion))?.effective?.pace;
  if (!pace) return null;
  return (
    <Tag>
      Speed {figure(pace.feet)} feet{pace.slowest && ` (${fewNames(membersCalled(pace.slowest))})`}
    </Tag>
  );
}

function Hour({ excursion }: { excursion: Excursion }): VNode {
  const { turns } = excursion.clock;
  const firstOfHour = turns - (turns % turnsPerHour) + 1;
  const checks = excursion.party.find((member) => member.room === groupRoom(excursion))?.effective?.checks_after;
  const check = excursion.procedure === "hazard" ? "then the hazard die" : "then a check for monsters";
  return (
    <ol class="turns" aria-label="This hour">
      {Array.from({ length: turnsPerHour }, (_, i) => firstOfHour + i).map((turn) => (
        <li key={turn} class={turn <= turns ? "spent" : ""} aria-current={turn === turns + 1 ? "step" : undefined}>
          {turn}
          {checks?.includes(turn) && <span class="check-mark" role="img" aria-label={check} title={`Turn ${turn}, ${check}`} />}
        </li>
      ))}
    </ol>
  );
}

/** A torch with no bearer shines on everyone and uses no supply, which suits only a party that is together and counts none. */
function torchBearer(excursion: Excursion): string | undefined {
  const living = livingParty(excursion);
  const here = living.filter((member) => member.room === groupRoom(excursion)).map((member) => member.character);
  const torches = (id: string) => characterOf(id)?.effective.supplies?.torch;
  return picked.value[0] ?? here.find(torches) ?? here.find((id) => torches(id) === 0 || here.length < living.length);
}

/** Says whose pack pays for a light, unless it is its bearer's. Players are not told what a retainer carries. */
function packWords(excursion: Excursion, bearer: string, kind: "torch" | "lantern"): string {
  const member = excursion.party.find(({ character }) => character === bearer);
  const owner = member?.effective?.lights_from?.[kind];
  if (owner) return ` from ${nameOf(owner)}’s pack`;
  const hasOwn = characterOf(bearer)?.effective.supplies?.[kind === "torch" ? "torch" : "oil"];
  const retainer = livingParty(excursion).some(({ character, room }) => room === member?.room && !characterOf(character));
  return !hasOwn && retainer ? " from a retainer’s pack, if they have any" : "";
}

function RefereeButtons({ excursion }: { excursion: Excursion }): VNode {
  const held = excursion.clock.held_seconds > 0;
  const bearer = torchBearer(excursion);
  return (
    <div class="row buttons">
      <Button look={held ? "primary" : undefined} onClick={() => act({ kind: "wait" })}>
        {held ? "End the turn" : "Wait"}
      </Button>
      <Button onClick={() => act({ kind: "rest" })}>Rest</Button>
      <Button onClick={() => startTimer({ kind: "torch", bearer })}>Light a torch</Button>
      {bearer && <span class="help">for {nameOf(bearer) + packWords(excursion, bearer, "torch")}</span>}
    </div>
  );
}

function OwnLights({ excursion }: { excursion: Excursion }): VNode | null {
  const own = livingIds(excursion).filter((id) => plays(id) && characterOf(id));
  if (!rules.value?.players_keep_sheets || own.length === 0) return null;
  return (
    <div class="row buttons">
      {own.flatMap((bearer) =>
        (["torch", "lantern"] as const).map((kind) => (
          <Button key={`${bearer} ${kind}`} look="quiet" onClick={() => startTimer({ kind, bearer })}>
            {own.length > 1 ? `Light ${nameOf(bearer)}’s ${kind}` : `Light a ${kind}`}
            {packWords(excursion, bearer, kind)}
          </Button>
        )),
      )}
    </div>
  );
}
