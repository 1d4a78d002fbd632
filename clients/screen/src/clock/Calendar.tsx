// The time above ground, and the timers that outlast excursions.

import type { VNode } from "preact";
import { api } from "../api/client";
import { ok } from "../api/replies";
import type { Schemas } from "../api/types";
import { askFirst, Button, Check, type Fields, Fold, Form, Input, Tag, Unreadable } from "../kit";
import { attempt } from "../state/attempt";
import { calendar, inCampaign, isReferee } from "../state/campaign";
import { lastSeq } from "../state/journal";
import { CalendarCorrection } from "./Corrections";
import { timerName, untilWords } from "./excursion";

function span(fields: Fields): { days?: number; hours?: number } {
  const [days, hours] = [fields.number("days"), fields.number("hours")];
  if (!days && !hours) throw new Unreadable("days", "Type some days, some hours, or both.");
  return { days, hours };
}

function passTime(fields: Fields): Promise<unknown> {
  const body = { ...span(fields), text: fields.text("text") };
  // With if_seq, two referees' screens cannot both let the week go by.
  const params = { path: inCampaign(), query: { if_seq: lastSeq.value } };
  return attempt(() => ok(api.POST("/v1/campaigns/{campaign}/downtime", { params, body })));
}

function setTimer(fields: Fields): Promise<unknown> {
  const body = { name: fields.raw("name").trim(), ...span(fields), hidden: fields.checked("hidden") };
  return attempt(() => ok(api.POST("/v1/campaigns/{campaign}/timers", { params: { path: inCampaign() }, body })));
}

async function endTimer(timer: Schemas["CalendarTimer"]): Promise<void> {
  const words = `“${timerName(timer)}” runs ${untilWords(timer)}.`;
  if (!(await askFirst({ title: "End it now?", words, yes: "End it now" }))) return;
  const path = { ...inCampaign(), timer: timer.id };
  await attempt(() => ok(api.DELETE("/v1/campaigns/{campaign}/timers/{timer}", { params: { path } })));
}

function Span(): VNode {
  return (
    <>
      <Input label="Days" name="days" type="number" />
      <Input label="Hours" name="hours" type="number" />
    </>
  );
}

export function CalendarTimers(): VNode | null {
  const timers = calendar.value?.timers ?? [];
  if (timers.length === 0) return null;
  return (
    <ul class="lines" aria-label="On the calendar">
      {timers.map((timer) => (
        <li key={timer.id}>
          <span>
            {timerName(timer)} <span class="left faint">{untilWords(timer)}</span> {timer.hidden && <Tag tone="secret">hidden</Tag>}
          </span>
          {isReferee.value && (
            <Button look="quiet" label={`End ${timerName(timer)}`} onClick={() => endTimer(timer)}>
              End
            </Button>
          )}
        </li>
      ))}
    </ul>
  );
}

export function CalendarForms(): VNode {
  return (
    <>
      <Fold title="Let time pass">
        <Form label="Downtime" onSubmit={passTime}>
          <Span />
          <Input label="How it is spent" name="text" />
          <Button>Let it pass</Button>
        </Form>
      </Fold>
      <Fold title="Count down to something">
        <p class="help">A charm, a ransom or a full moon. It runs on from one excursion to the next.</p>
        <Form label="A timer on the calendar" onSubmit={setTimer}>
          <Input label="Name" name="name" required />
          <Span />
          <Check name="hidden">Hidden from players</Check>
          <Button>Set the timer</Button>
        </Form>
      </Fold>
      <Fold title="Put the date right">
        <CalendarCorrection />
      </Fold>
    </>
  );
}
