// The rest of the party, and the ways back to them.

import type { VNode } from "preact";
import type { Excursion, Member } from "../api/types";
import { actorsOf, fewNames, group, isWholeParty, lookAt, mayPlay, otherGroups, shownRoom } from "../game/group";
import { Button, type Option, Select, Tag } from "../kit";
import { dungeonsInPlay, isReferee, openExcursions } from "../state/campaign";
import { homeRoomId, livingParty, roomName, showExcursion, shownExcursion, showRoom } from "../state/place";
import { travel } from "./move";

export function NotFollowing(): VNode | null {
  const room = shownRoom.value.id;
  if (!shownExcursion.value || room === (homeRoomId.value ?? "") || group.value.some(mayPlay)) return null;
  return (
    <div class="astray">
      <p>{isReferee.value ? "Nobody is here." : `You are looking at ${roomName(room)}, so the screen is not following the party.`}</p>
      <Button onClick={() => showRoom(undefined)}>Back to the party</Button>
    </div>
  );
}

const called = (members: Member[]): string => (isWholeParty(members) ? "The party" : fewNames(members));

export function OtherGroups(): VNode | null {
  if (otherGroups.value.length === 0) return null;
  const to = shownRoom.value.id;
  return (
    <ul class="keyed" aria-label="Elsewhere">
      {otherGroups.value.map(({ room, members }) => {
        const [who, movers] = [called(members), actorsOf(members)];
        return (
          <li key={room}>
            <p>
              {who} <span class="faint">in {roomName(room)}</span> {members[0]?.lit === false && <Tag tone="warn">in the dark</Tag>}
            </p>
            <div class="deeds">
              {!isWholeParty(members) && (
                <Button look="quiet" label={`Show them: ${who}`} onClick={() => lookAt(room)}>
                  Show them
                </Button>
              )}
              {isReferee.value && (
                <Button look="quiet" label={`Move here: ${called(movers)}`} onClick={() => travel({ kind: "move", to }, movers)}>
                  {movers.length < members.length ? `Move here: ${called(movers)}` : "Move here"}
                </Button>
              )}
            </div>
          </li>
        );
      })}
    </ul>
  );
}

function excursionWords(excursion: Excursion): Option {
  const place = dungeonsInPlay.value?.get(excursion.dungeon)?.header.name ?? excursion.dungeon;
  const ownFirst = livingParty(excursion).sort((a, b) => Number(mayPlay(b)) - Number(mayPlay(a)));
  return [String(excursion.id), `${place}: ${fewNames(ownFirst) || "nobody living"}`];
}

export function ExcursionPicker(): VNode | null {
  if (openExcursions.value.length < 2) return null;
  const options = openExcursions.value.map(excursionWords);
  return (
    <Select
      label="Excursion on show"
      value={String(shownExcursion.value?.id)}
      options={options}
      onChange={(id) => showExcursion(Number(id))}
    />
  );
}
