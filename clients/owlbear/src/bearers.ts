import type { CampaignState } from "tenfoot-client";

/** The ids of the characters who bear a lit light now. A player's view of the campaign is enough to tell. */
export function lightBearers({ excursions }: Pick<CampaignState, "excursions">): Set<string> {
  const bearers = new Set<string>();
  for (const { status, party, timers } of excursions.values()) {
    if (status !== "open") continue;
    for (const { kind, paused, bearer, room } of timers) {
      // A dropped light still names its bearer. It has a room, which is null if players have not been there.
      const borne = room === undefined && party.some((member) => member.character === bearer);
      if (bearer && borne && kind !== "effect" && !paused) bearers.add(bearer);
    }
  }
  return bearers;
}
