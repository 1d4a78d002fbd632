import type { VNode } from "preact";
import type { Excursion } from "../api/types";
import { Fold, LazyFold } from "../kit";
import { calendar, isReferee } from "../state/campaign";
import { CalendarForms, CalendarTimers } from "./Calendar";
import { ExcursionCorrections } from "./Corrections";
import { EndExcursion } from "./EndExcursion";
import { haulAwaits, ShareHaul } from "./Haul";
import { NewTimer } from "./NewTimer";
import { PartyChanges } from "./PartyChanges";
import { StartExcursion } from "./StartExcursion";
import { dateWords } from "./excursion";

/** What the referee does now and then to an excursion as a whole. */
export function ExcursionFolds({ excursion }: { excursion: Excursion }): VNode | null {
  const now = calendar.value;
  if (!isReferee.value || !now) return null;
  return (
    <>
      <Fold title="Lights, party, calendar and haul">
        <LazyFold title="A light or an effect">
          <NewTimer excursion={excursion} />
        </LazyFold>
        <LazyFold title="Who joins and leaves">
          <PartyChanges excursion={excursion} />
        </LazyFold>
        <LazyFold title={now.timers.length > 0 ? `The calendar (${now.timers.length} running)` : "The calendar"}>
          <p class="help">Above ground it is {dateWords(now).toLowerCase()}. An excursion keeps its own time until it ends.</p>
          <CalendarTimers />
          <CalendarForms />
        </LazyFold>
        <LazyFold title="Put the clock or the haul right">
          <ExcursionCorrections excursion={excursion} />
        </LazyFold>
        {haulAwaits(excursion) && (
          <LazyFold title="Share the haul now">
            <ShareHaul excursion={excursion} />
          </LazyFold>
        )}
        <LazyFold title="Start another excursion">
          <StartExcursion />
        </LazyFold>
      </Fold>
      <LazyFold title="Leave the dungeon">
        <EndExcursion excursion={excursion} />
      </LazyFold>
    </>
  );
}
