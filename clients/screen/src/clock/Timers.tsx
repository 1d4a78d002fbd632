// The lights and effects that run down with an excursion's clock.

import { useSignal } from "@preact/signals";
import type { VNode } from "preact";
import { api } from "../api/client";
import { ok } from "../api/replies";
import type { Excursion, Schemas, Timer } from "../api/types";
import { Button, Dialog, type Fields, Form, Input, type Option, Select, Tag, Unreadable } from "../kit";
import { attempt } from "../state/attempt";
import { calendar, isReferee } from "../state/campaign";
import { roomName } from "../state/place";
import { secondsPerTurn } from "../text/words";
import { characterOptions, inTurns, livingIds, pathOf, timeLeft, timerName, untilWords } from "./excursion";

interface Props {
  excursion: Excursion;
  timer: Timer;
}

const paramsOf = ({ excursion, timer }: Props) => ({ path: { ...pathOf(excursion), timer: timer.id } });

const change = (of: Props, body: Schemas["TimerPatch"]) =>
  attempt(() => ok(api.PATCH("/v1/campaigns/{campaign}/excursions/{excursion}/timers/{timer}", { params: paramsOf(of), body })));

const end = (of: Props) =>
  attempt(() => ok(api.DELETE("/v1/campaigns/{campaign}/excursions/{excursion}/timers/{timer}", { params: paramsOf(of) })));

export function Timers({ excursion }: { excursion: Excursion }): VNode | null {
  // Below ground a player has no calendar on show, so its timers are listed here.
  const dated = isReferee.value ? [] : (calendar.value?.timers ?? []);
  if (excursion.timers.length + dated.length === 0) return null;
  return (
    <ul class="timers" aria-label="Lights and effects">
      {excursion.timers.map((timer) => (
        <TimerLine key={`${excursion.id} ${timer.id}`} excursion={excursion} timer={timer} />
      ))}
      {dated.map((timer) => (
        <li key={timer.id} class="effect">
          <span>
            {timerName(timer)} <span class="faint">{untilWords(timer)}</span>
          </span>
        </li>
      ))}
    </ul>
  );
}

function TimerLine(props: Props): VNode {
  const { timer } = props;
  const changing = useSignal(false);
  const name = timerName(timer);
  const low = timer.seconds_left !== null && timer.seconds_left <= secondsPerTurn;
  return (
    <li class={`${timer.kind === "effect" ? "effect" : "flame"} ${timer.paused ? "paused" : ""}`}>
      <span>
        {name}
        {timer.room && `, lying in ${roomName(timer.room)}`}{" "}
        <span class={low ? "left low" : "left faint"}>
          {timeLeft(timer)}
          {timer.paused && ", paused"}
        </span>{" "}
        {timer.hidden && <Tag tone="secret">hidden</Tag>}
      </span>
      {isReferee.value && (
        <Button look="quiet" label={`Change ${name}`} onClick={() => (changing.value = true)}>
          Change
        </Button>
      )}
      {changing.value && <TimerDialog {...props} close={() => (changing.value = false)} />}
    </li>
  );
}

/** No id has a space in it. */
const leftLying = "left lying";

function TimerDialog({ close, ...props }: Props & { close: () => void }): VNode {
  const { excursion, timer } = props;
  const [name, toggle] = [timerName(timer), timer.paused ? "Resume" : "Pause"];
  const turns = timer.seconds_left === null ? undefined : inTurns(timer.seconds_left);
  const bearer = timer.room ? leftLying : (timer.bearer ?? "");
  const holders = new Set([...livingIds(excursion), ...(timer.bearer && !timer.room ? [timer.bearer] : [])]);
  const lying: Option[] = timer.room ? [[leftLying, `Nobody: it lies in ${roomName(timer.room)}`]] : [];

  async function save(fields: Fields): Promise<void> {
    const [left, holder] = [fields.number("seconds_left"), fields.raw("bearer")];
    if (left !== undefined && (left < 0 || left > 100_000)) throw new Unreadable("seconds_left", "Type from 0 to 100,000 turns.");
    const body: Schemas["TimerPatch"] = {};
    if (left !== turns) body.seconds_left = left === undefined ? null : Math.round(left * secondsPerTurn);
    if (holder !== bearer) body.bearer = holder || null;
    if (Object.keys(body).length === 0 || (await change(props, body))) close();
  }

  return (
    <Dialog title={name} closing="Cancel" onClose={close}>
      <div class="row">
        <Button label={`${toggle} ${name}`} onClick={async () => (await change(props, { paused: !timer.paused })) && close()}>
          {toggle}
        </Button>
        <Button label={`End ${name}`} onClick={() => end(props)}>
          End
        </Button>
      </div>
      <Form label="Change the light or effect" layout="stack" onSubmit={save}>
        <Input label="Turns left" name="seconds_left" type="number" initial={turns} help="Left empty, it has no end. 0 ends it now." />
        <Select
          label="Who has it"
          name="bearer"
          initial={bearer}
          options={[...lying, ["", "The whole party"], ...characterOptions([...holders])]}
        />
        <Button look="primary">Save</Button>
      </Form>
    </Dialog>
  );
}
