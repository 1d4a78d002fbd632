import type { VNode } from "preact";
import { useSeenBy } from "../game/seen-by";
import { Panel } from "../kit";
import { excursionsInPlay } from "../state/campaign";
import { linkTo } from "../state/route";

/** Leads from the excursion that has just ended to the copy of its recap that is safe to share. */
export function RecapOffer(): VNode | null {
  const [, seeAs] = useSeenBy();
  const excursion = excursionsInPlay.value.find(({ status }) => status === "ended");
  if (!excursion) return null;
  return (
    <Panel title="The party is back">
      <p>
        <a href={linkTo("history", "excursions", String(excursion.id))} onClick={() => seeAs("player")}>
          Read the recap
        </a>
        , and copy it for your group's chat.
      </p>
    </Panel>
  );
}
