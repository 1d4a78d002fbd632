// The table: three columns on a laptop, and tabs on a phone.

import type { VNode } from "preact";
import { useRef } from "preact/hooks";
import { AboveGround } from "../clock/AboveGround";
import { TurnTrack } from "../clock/TurnTrack";
import { Encounters } from "../fight/Encounters";
import { Journal } from "../journal/Journal";
import { OwnSheets } from "../party/OwnSheets";
import { Offers } from "../peril/Offers";
import { PerilForms } from "../peril/PerilForms";
import { isReferee, rules } from "../state/campaign";
import { dungeon, shownExcursion, shownRoomId } from "../state/place";
import { Agenda } from "./Agenda";
import { useKeptFocus, useResultInView } from "./attention";
import { ExcursionPicker, NotFollowing } from "./Groups";
import { MapPanel } from "./MapPanel";
import { RefereePanel } from "./RefereePanel";
import { RoomPanel } from "./RoomPanel";
import { isShown, narrow, Pane, Tabs } from "./Tabs";

export function PlayView(): VNode {
  const [excursion, key, referee] = [shownExcursion.value, dungeon.value, isReferee.value];
  const perilFirst = (excursion ?? rules.value)?.procedure === "peril";
  const table = useRef<HTMLElement>(null);
  useResultInView();
  useKeptFocus(table);
  return (
    <>
      <main class={`table ${excursion ? "below" : "above"}`} ref={table}>
        {excursion && (
          <div class="clock" hidden={!isShown("Room")}>
            <TurnTrack key={excursion.id} excursion={excursion} />
          </div>
        )}
        <div class="column awaits">
          <Pane on={["Room"]}>
            <Encounters />
            <Agenda />
          </Pane>
          {referee && <Offers />}
        </div>
        <div class="column here">
          <ExcursionPicker />
          {!referee && <Offers />}
          <Pane on={["Room"]}>
            {!excursion && <AboveGround />}
            {excursion && key && <RoomPanel dungeon={key} />}
          </Pane>
          {!referee && (
            <Pane on={["Sheet"]}>
              <OwnSheets />
            </Pane>
          )}
        </div>
        <div class="column around">
          {/* A map that is hidden has no size to fit itself to, so it is drawn only when shown. */}
          {isShown("Map") && <Surroundings />}
          <Pane on={["Room"]}>
            {perilFirst && <PerilForms />}
            {excursion && key && referee && <RefereePanel excursion={excursion} dungeon={key} />}
            {!perilFirst && <PerilForms />}
          </Pane>
        </div>
        <div class="column record" hidden={!isShown("Room", "Journal")}>
          <Journal />
        </div>
      </main>
      <Tabs tabs={referee ? ["Room", "Map", "Journal"] : ["Room", "Map", "Sheet", "Journal"]} />
    </>
  );
}

/** Between excursions the last map stays, with whichever room is picked on it. */
function Surroundings(): VNode | null {
  const key = dungeon.value;
  if (!key) return narrow.value ? <p class="panel faint">There is no map until the party goes below.</p> : null;
  return (
    <>
      <MapPanel dungeon={key}>{narrow.value && <NotFollowing />}</MapPanel>
      {!shownExcursion.value && shownRoomId.value && <RoomPanel dungeon={key} />}
    </>
  );
}
