// On a narrow screen, the parts of the table are a tap apart.

import { signal } from "@preact/signals";
import type { VNode } from "preact";
import { useEffect, useRef } from "preact/hooks";
import type { Entry } from "../api/types";
import type { Parent } from "../kit";
import { mayRollUp } from "../party/calls";
import { busy } from "../state/attempt";
import { me } from "../state/campaign";
import { entries, lastSeq } from "../state/journal";

type Tab = "Room" | "Map" | "Sheet" | "Journal";

const wide = matchMedia("(min-width: 44rem)");
export const narrow = signal(!wide.matches);
wide.addEventListener("change", () => (narrow.value = !wide.matches));

const tab = signal<Tab>("Room");

export const isShown = (...tabs: Tab[]): boolean => !narrow.value || tabs.includes(tab.value);

/** It is hidden, not dropped, so that what was typed in it is still there. */
export function Pane({ on, children }: Parent & { on: Tab[] }): VNode {
  return (
    <div class="pane" hidden={!isShown(...on)}>
      {children}
    </div>
  );
}

export function Tabs({ tabs }: { tabs: Tab[] }): VNode | null {
  useOwnRollInView();
  // A newcomer can do nothing until they have a character.
  useEffect(() => {
    if (mayRollUp()) tab.value = "Sheet";
  }, []);
  if (!narrow.value) return null;
  const choose = (chosen: Tab): void => {
    tab.value = chosen;
    scrollTo(0, 0);
  };
  return (
    <nav class="table-tabs" aria-label="Parts of the table">
      {tabs.map((name) => (
        <button key={name} type="button" aria-pressed={tab.value === name} onClick={() => choose(name)}>
          {name}
        </button>
      ))}
    </nav>
  );
}

const isOwnRoll = ({ by, action, events }: Entry): boolean =>
  by.role === me.value?.role &&
  by.name === me.value.name &&
  /^(search|roll|table_roll|peril_)/.test(action) &&
  events.every(({ type }) => type !== "peril_offer");

/** On a phone, the result of a roll made on this screen comes into view. */
function useOwnRollInView(): void {
  const seen = useRef(lastSeq.peek());
  useEffect(
    () =>
      entries.subscribe((all) => {
        const roll = all.find((entry) => entry.seq > seen.current && isOwnRoll(entry));
        seen.current = lastSeq.peek();
        if (!roll || !busy.peek() || !narrow.peek()) return;
        // A sheet tells the result of its own talents.
        if (tab.peek() === "Sheet" && roll.action === "roll") return;
        if (tab.peek() !== "Room") tab.value = "Journal";
        requestAnimationFrame(() => document.querySelector(`[data-seq="${roll.seq}"]`)?.scrollIntoView({ block: "nearest" }));
      }),
    [],
  );
}
