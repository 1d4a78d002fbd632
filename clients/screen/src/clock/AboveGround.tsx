import type { VNode } from "preact";
import { Panel } from "../kit";
import { calendar, isReferee } from "../state/campaign";
import { CalendarForms, CalendarTimers } from "./Calendar";
import { RecapOffer } from "./RecapOffer";
import { StartExcursion } from "./StartExcursion";
import { dateWords } from "./excursion";

/** What there is between excursions. */
export function AboveGround(): VNode {
  return (
    <>
      <RecapOffer />
      {isReferee.value && (
        <Panel title="A new excursion">
          <StartExcursion />
        </Panel>
      )}
      <Panel title="Above ground" aside={calendar.value && <p>{dateWords(calendar.value)}</p>}>
        <CalendarTimers />
        {isReferee.value && <CalendarForms />}
      </Panel>
    </>
  );
}
