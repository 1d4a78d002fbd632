import type { VNode } from "preact";
import type { Character, Schemas } from "../api/types";
import { Button, type Fields, Form, Input, Unreadable } from "../kit";
import { figure } from "../kit/words";
import { attempt } from "../state/attempt";
import { fromLatest, mayEdit, type OfCharacter, patchSheet } from "./calls";
import { hitPoints, nameOn } from "./words";

interface CounterProps extends OfCharacter {
  label: string;
  shown: string;
  verbs: [less: string, more: string];
  change: (latest: Character, by: number) => Schemas["CharacterInput"];
}

function Counter({ character: c, label, shown, verbs, change }: CounterProps): VNode {
  function submit(fields: Fields): unknown {
    const [amount = 0, pressed] = [fields.whole("amount"), fields.text("button")];
    if (amount < 1) throw new Unreadable("amount", "Type 1 or more.");
    if (!pressed) throw new Unreadable("amount", `Press ${verbs.join(" or ")}.`);
    const by = pressed === verbs[0] ? -amount : amount;
    return attempt(() => fromLatest(c.id, (latest, guard) => patchSheet(c.id, change(latest, by), guard)));
  }
  return (
    <div class="sheet-counter" onFocusIn={({ target }) => target instanceof HTMLInputElement && target.select()}>
      <p aria-live="polite">
        <span class="term">{label}</span> <strong>{shown}</strong>
      </p>
      {mayEdit(c) && (
        <Form label={`${label} of ${nameOn(c)}`} onSubmit={submit}>
          {/* Enter presses the first button, and must not guess between the two. */}
          <button type="submit" hidden />
          <Input label="By" name="amount" type="number" initial={1} />
          {verbs.map((verb) => (
            <Button key={verb} value={verb}>
              {verb}
            </Button>
          ))}
        </Form>
      )}
    </div>
  );
}

function changeHitPoints({ hp }: Character, by: number): Schemas["CharacterInput"] {
  const now = hp?.now ?? hp?.max ?? 0;
  const full = hp?.max ?? Infinity;
  if (by > 0 && now >= full) throw new Unreadable("amount", "They have their full hit points. Edit the sheet to give more.");
  return { hp: { now: by > 0 ? Math.min(now + by, full) : now + by } };
}

function changeCoins({ coins = 0 }: Character, by: number): Schemas["CharacterInput"] {
  if (coins + by < 0) throw new Unreadable("amount", `They have only ${figure(coins)}.`);
  return { coins: coins + by };
}

export function HitPoints({ character: c }: OfCharacter): VNode | null {
  const shown = hitPoints(c);
  return shown ? <Counter character={c} label="Hit points" shown={shown} verbs={["Hurt", "Heal"]} change={changeHitPoints} /> : null;
}

export function Coins({ character: c }: OfCharacter): VNode {
  return <Counter character={c} label="Coins" shown={figure(c.coins ?? 0)} verbs={["Spend", "Gain"]} change={changeCoins} />;
}
