import type { VNode } from "preact";
import { haulAwaits, ShareHaul, xpToShare } from "../clock/Haul";
import { Panel, Tag } from "../kit";
import { isReferee, nameOf } from "../state/campaign";
import { linkTo, route } from "../state/route";
import { count, together } from "../text/words";
import { excursionTitle, useDungeons, useExcursions } from "./lists";
import { Recap } from "./Recap";

export function PastExcursions(): VNode {
  const [{ value: excursions, trouble }, dungeons] = [useExcursions(), useDungeons()];
  const shown = excursions?.find(({ id }) => String(id) === route.value[2]) ?? excursions?.[0];
  return (
    <>
      <Panel title="Excursions">
        {!shown && <p class="faint">{excursions ? "Nobody has gone below yet." : (trouble ?? "One moment…")}</p>}
        <ol class="past-excursions">
          {excursions?.map((excursion) => (
            <li key={excursion.id}>
              <a href={linkTo("history", "excursions", String(excursion.id))} aria-current={excursion === shown ? "true" : undefined}>
                {excursionTitle(excursion, dungeons)}
              </a>{" "}
              {excursion.status !== "ended" && (
                <Tag tone={excursion.status === "open" ? "good" : ""}>{excursion.status === "open" ? "still below" : "cancelled"}</Tag>
              )}{" "}
              {isReferee.value && excursion.status === "ended" && haulAwaits(excursion) && (
                <Tag tone="warn">{xpToShare(excursion) > 0 ? "haul not shared" : "things not given"}</Tag>
              )}{" "}
              <span class="faint">
                {[count(excursion.clock.turns, "turn"), together(excursion.party.map((member) => member.name ?? nameOf(member.character)))]
                  .filter(Boolean)
                  .join(" · ")}
              </span>
            </li>
          ))}
        </ol>
        {isReferee.value && shown?.status === "ended" && haulAwaits(shown) && <ShareHaul key={shown.id} excursion={shown} />}
      </Panel>
      {shown && <Recap excursion={shown.id} />}
    </>
  );
}
