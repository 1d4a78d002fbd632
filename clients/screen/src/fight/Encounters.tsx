import type { VNode } from "preact";
import type { Excursion } from "../api/types";
import { useChoices } from "../game/choices";
import { shownRoom } from "../game/group";
import { Button } from "../kit";
import { isReferee } from "../state/campaign";
import { entries } from "../state/journal";
import { roomName, shownExcursion } from "../state/place";
import { type Encounter, hasBegun } from "./calls";
import { Card } from "./Card";
import { roundWords } from "./words";

/** The referee's card for an open encounter, or the round for a player. */
export function Encounters(): VNode | null {
  const excursion = shownExcursion.value;
  if (!excursion) return null;
  return isReferee.value ? <Open excursion={excursion} /> : <Round excursion={excursion} />;
}

/** A monster that wanders into a fight must not take the card from under the referee's hands. */
const urgency = (encounter: Encounter): number => Number(encounter.room === shownRoom.value.id) * 2 + Number(hasBegun(encounter));

/** One has the card, and the others wait as buttons under it. */
function Open({ excursion }: { excursion: Excursion }): VNode | null {
  const chosen = useChoices("card");
  const open = [...(excursion.referee?.encounters ?? [])].sort((a, b) => urgency(b) - urgency(a) || b.seq - a.seq);
  const shown = open.find(({ id }) => id === chosen.get("encounter")) ?? open[0];
  if (!shown) return null;
  const others = open.filter((other) => other !== shown);
  return (
    <Card key={shown.id} excursion={excursion} encounter={shown}>
      {others.length > 0 && (
        <div class="row buttons" role="group" aria-label="Other encounters">
          <span class="term">Also met</span>
          {others.map(({ id, monster, room }) => (
            <Button key={id} look="quiet" onClick={() => chosen.set("encounter", id)}>
              {room === shown.room ? monster : `${monster} (${roomName(room)})`}
            </Button>
          ))}
        </div>
      )}
    </Card>
  );
}

/** Players have no encounter to read. A round lasts for them until the next, or until the fight's time is spent. */
function Round({ excursion }: { excursion: Excursion }): VNode | null {
  const latest = entries.value
    .filter((entry) => entry.excursion === excursion.id && !entry.undone)
    .flatMap((entry) => entry.events)
    .find(({ type, kind }) => type === "round" || (type === "action" && (kind === "fight" || kind === "move" || kind === "flee")));
  return latest?.type === "round" ? (
    <p class="panel fight-round" role="status">
      {roundWords(latest)}
    </p>
  ) : null;
}
