import type { VNode } from "preact";
import { api } from "../api/client";
import { ok } from "../api/replies";
import type { Excursion, Schemas } from "../api/types";
import { useExcursionChoices } from "../game/choices";
import { Button, Check, type Fields, Form, Input, Select, Unreadable } from "../kit";
import { attempt } from "../state/attempt";
import { rules } from "../state/campaign";
import { characterOptions, livingIds, pathOf, timerKinds } from "./excursion";

function usualTime(kind: string): string {
  if (kind !== "torch" && kind !== "lantern") return "until you end it";
  return rules.value?.lights_burn ? { torch: "6 turns", lantern: "24 turns" }[kind] : "until it is put out";
}

const isDice = (text = ""): boolean => /d\s*[\d%]/i.test(text);

/** One box takes either a number of turns or dice. */
function readDuration(fields: Fields): Pick<Schemas["NewTimer"], "turns" | "duration" | "dice"> {
  const duration = fields.text("duration");
  if (isDice(duration)) return { duration, dice: { duration: fields.faces("dice/duration") } };
  if (duration === undefined) return {};
  const turns = /^\d*\.?\d+$/.test(duration) ? Number(duration) : 0;
  if (turns <= 0 || turns > 100_000) throw new Unreadable("duration", "Type a number of turns, up to 100000, or dice such as 1d6+6.");
  return { turns };
}

export function NewTimer({ excursion }: { excursion: Excursion }): VNode {
  const draft = useExcursionChoices("timer");
  const kind = draft.choice("kind", timerKinds) ?? "torch";
  const start = (fields: Fields) => {
    const body = {
      kind,
      name: fields.text("name"),
      bearer: fields.text("bearer"),
      hidden: fields.checked("hidden"),
      ...readDuration(fields),
    };
    return attempt(() =>
      ok(api.POST("/v1/campaigns/{campaign}/excursions/{excursion}/timers", { params: { path: pathOf(excursion) }, body })),
    );
  };
  return (
    <Form label="A light or an effect" layout="stack" draft={draft} onSubmit={start}>
      <div class="row tops">
        <Select label="What" name="kind" options={timerKinds} />
        <Input label="Name" name="name" required={kind === "effect"} />
        <Select label="Who has it" name="bearer" options={[["", "The whole party"], ...characterOptions(livingIds(excursion))]} />
      </div>
      <Input label="Turns" name="duration" help={`A number, or dice such as 1d6+6. Left empty, it lasts ${usualTime(kind)}.`} />
      {isDice(draft.get("duration")) && <Input label="Real dice" name="dice/duration" help="Left empty, they are rolled for you." />}
      {kind === "effect" && <Check name="hidden">Hidden from players</Check>}
      <Button>{kind === "effect" ? "Start it" : "Light it"}</Button>
    </Form>
  );
}
