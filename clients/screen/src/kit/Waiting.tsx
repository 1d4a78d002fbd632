import type { VNode } from "preact";
import type { Reading } from "../state/reading";

/** Stands in for something that is being read, or says why it could not be. */
export function Waiting({ on }: { on: Reading<unknown> }): VNode {
  return on.trouble ? (
    <p class="fault" role="alert">
      {on.trouble}
    </p>
  ) : (
    <p class="faint">One moment…</p>
  );
}
