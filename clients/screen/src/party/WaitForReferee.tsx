import type { VNode } from "preact";
import { characters, openExcursions } from "../state/campaign";
import { together } from "../text/words";
import { isOwn } from "./calls";
import { nameOn } from "./words";

/** Tells a player with nobody below that the next step is not theirs. */
export function WaitForReferee(): VNode | null {
  const living = characters.value.filter((c) => isOwn(c) && c.status === "active");
  const below = openExcursions.value
    .flatMap((excursion) => excursion.party)
    .some((member) => living.some(({ id }) => id === member.character));
  if (below || living.length === 0) return null;
  return <p class="caution">Wait for the referee to bring {together(living.map(nameOn))} into the party.</p>;
}
