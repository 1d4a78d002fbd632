// Each box starts at the current value, and only those that were changed are sent.

import type { VNode } from "preact";
import { api } from "../api/client";
import { ok } from "../api/replies";
import type { Excursion, Schemas } from "../api/types";
import { Button, type Fields, Form, Input, Unreadable, useDraft } from "../kit";
import { attempt } from "../state/attempt";
import { calendar, inCampaign } from "../state/campaign";
import { secondsPerTurn } from "../text/words";
import { inTurns, pathOf } from "./excursion";

function changed(fields: Fields, name: string, was: number, read: "whole" | "number" = "whole"): number | undefined {
  const now = fields[read](name);
  if (now === undefined) throw new Unreadable(name, "Fill this in.");
  return now === was ? undefined : now;
}

const unlessEmpty = <T extends object>(values: T): T | undefined =>
  Object.values(values).some((v) => v !== undefined) ? values : undefined;

const unchanged = (): Unreadable => new Unreadable("", "Nothing has been changed. Type the right value over the wrong one first.");

function correction({ clock, haul, referee }: Excursion, fields: Fields): Schemas["ExcursionPatch"] | undefined {
  const turns = changed(fields, "clock/seconds", inTurns(clock.seconds), "number");
  if (turns !== undefined && (turns < 0 || turns > 1_000_000)) throw new Unreadable("clock/seconds", "Type from 0 to 1,000,000 turns.");
  const foretold = fields.text("referee/foretold") ?? null;
  return unlessEmpty({
    clock: unlessEmpty({
      seconds: turns === undefined ? undefined : Math.round(turns * secondsPerTurn),
      rest: unlessEmpty({
        turns_since: changed(fields, "clock/rest/turns_since", clock.rest.turns_since),
        owed: changed(fields, "clock/rest/owed", clock.rest.owed),
      }),
    }),
    haul: unlessEmpty({ gold: changed(fields, "haul/gold", haul?.gold ?? 0), weight: changed(fields, "haul/weight", haul?.weight ?? 0) }),
    // A box of one line drops the line breaks of what it is given.
    referee: foretold === (referee?.foretold?.replace(/[\r\n]/g, "").trim() || null) ? undefined : { foretold },
  });
}

export function ExcursionCorrections({ excursion }: { excursion: Excursion }): VNode {
  const draft = useDraft(`correcting ${excursion.id}`);
  const { clock, haul } = excursion;
  const save = (fields: Fields) => {
    const body = correction(excursion, fields);
    if (!body) throw unchanged();
    return attempt(() => ok(api.PATCH("/v1/campaigns/{campaign}/excursions/{excursion}", { params: { path: pathOf(excursion) }, body })));
  };
  return (
    <Form label="Put the excursion right" layout="stack" draft={draft} onSubmit={save}>
      <p class="help">This only changes the figures. No turn is played out, and no torch burns down.</p>
      <div class="row">
        <Input label="Turns finished" name="clock/seconds" initial={inTurns(clock.seconds)} />
        <Input label="Turns since rest" name="clock/rest/turns_since" keys="digits" initial={clock.rest.turns_since} />
        <Input label="Turns of rest owed" name="clock/rest/owed" keys="digits" initial={clock.rest.owed} />
      </div>
      <div class="row">
        <Input label="Haul, in gp" name="haul/gold" keys="digits" initial={haul?.gold ?? 0} />
        <Input label="Its weight, in coins" name="haul/weight" keys="digits" initial={haul?.weight ?? 0} />
      </div>
      <Input
        label="The next wandering monster"
        name="referee/foretold"
        initial={excursion.referee?.foretold ?? ""}
        help="Left empty, it is drawn when it comes. Players are not told."
      />
      <Button>Correct the excursion</Button>
    </Form>
  );
}

function timeOfDay(fields: Fields): string {
  const [, hour, minute] = /^([01]?\d|2[0-3])[:.]([0-5]\d)$/.exec(fields.text("time") ?? "") ?? [];
  if (!hour) throw new Unreadable("time", "Type a time from 00:00 to 23:59.");
  return `${hour.padStart(2, "0")}:${minute}`;
}

export function CalendarCorrection(_props: object): VNode | null {
  const now = calendar.value;
  if (!now) return null;
  const save = (fields: Fields) => {
    const time = timeOfDay(fields);
    const body = unlessEmpty({ day: changed(fields, "day", now.day), time: time === now.time ? undefined : time });
    if (!body) throw unchanged();
    return attempt(() => ok(api.PATCH("/v1/campaigns/{campaign}/calendar", { params: { path: inCampaign() }, body })));
  };
  return (
    <Form label="Put the calendar right" onSubmit={save}>
      <Input label="Day" name="day" type="number" initial={now.day} />
      <Input label="Time" name="time" type="number" keys="all" initial={now.time} />
      <Button>Correct the calendar</Button>
    </Form>
  );
}
