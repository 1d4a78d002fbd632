import { useSignal } from "@preact/signals";
import type { VNode } from "preact";
import { useEffect, useRef } from "preact/hooks";
import type { Parent } from "./Panel";

/** A fold whose contents are not drawn, and so fetch nothing, until it is first opened. It opens by itself when `wanted` comes true. */
export function LazyFold({ title, wanted = false, children }: Parent & { title: string; wanted?: boolean }): VNode {
  const open = useSignal(wanted);
  useEffect(() => void (wanted && (open.value = true)), [wanted]);
  // Once drawn they stay, so that closing the fold loses nothing that was typed in it.
  const drawn = useRef(false);
  drawn.current ||= open.value;
  return (
    <details class="fold" open={open.value} onToggle={(event) => (open.value = event.currentTarget.open)}>
      <summary>{title}</summary>
      {drawn.current && <div class="stack">{children}</div>}
    </details>
  );
}
