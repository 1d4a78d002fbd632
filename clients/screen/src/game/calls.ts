// The play calls that more than one panel makes.

import { api } from "../api/client";
import { ok } from "../api/replies";
import type { Entry, Member, Schemas } from "../api/types";
import { Unreadable } from "../kit";
import { attempt } from "../state/attempt";
import { inCampaign, isReferee } from "../state/campaign";
import { shownExcursion } from "../state/place";
import { actors, idsOf, membersCalled, setTicked, shownRoom } from "./group";
import { clearingUsed, enteredDice, enteredTiming } from "./next-press";

export const onEntry = (seq: number) => ({ path: { ...inCampaign(), seq } });

/** With if_seq, a press is refused unless the game still stands as the screen showed it. */
export const asShown = (guarded = isReferee.value) => ({
  path: { ...inCampaign(), excursion: String(shownExcursion.value?.id) },
  query: guarded ? { if_seq: shownExcursion.value?.seq } : {},
});

/** Makes a call that uses up the ticks of those whom it is for, and whichever real dice it needs. It reports whether that went through. */
export async function attemptPlay(call: () => Promise<unknown>, who: Member[] = actors.value): Promise<boolean> {
  const done = await attempt(() => clearingUsed(call));
  if (done) for (const member of who) setTicked(member, false);
  return done !== undefined;
}

/** The room on show, and whoever acts in it. */
export const here = () => ({ room: shownRoom.value.id, characters: actors.value.length > 0 ? idsOf(actors.value) : undefined });

/** A player's search carries its room, so that others' entries do not stop it. In an unmapped room it can only carry if_seq. */
export function search(body: Schemas["SearchRequest"]): Promise<boolean> {
  const room = shownRoom.value.id || undefined;
  return attemptPlay(() =>
    ok(
      api.POST("/v1/campaigns/{campaign}/excursions/{excursion}/searches", {
        params: asShown(isReferee.value || !room),
        body: { ...enteredTiming(), ...body, room, dice: enteredDice(body.dice) },
      }),
    ),
  );
}

/** Time passes for everyone, so a wait or a rest needs nobody in the room on show. */
export function act(body: Schemas["ActionRequest"]): Promise<boolean> {
  const forAll = body.kind === "wait" || body.kind === "rest";
  const characters = body.characters ?? (body.kind === "rest" ? undefined : here().characters);
  return attemptPlay(() => {
    if (!characters && !forAll) throw new Unreadable("", "Nobody is in the room on show. Go back to the party first.");
    return ok(
      api.POST("/v1/campaigns/{campaign}/excursions/{excursion}/actions", {
        params: asShown(),
        body: { ...enteredTiming(), ...defined(body), characters, kind: body.kind, dice: enteredDice(body.dice) },
      }),
    );
  }, membersCalled(characters));
}

const defined = <T extends object>(body: T): Partial<T> =>
  Object.fromEntries(Object.entries(body).filter(([, value]) => value !== undefined)) as Partial<T>;

export function startTimer(body: Schemas["NewTimer"]): Promise<boolean> {
  return attemptPlay(
    () =>
      ok(
        api.POST("/v1/campaigns/{campaign}/excursions/{excursion}/timers", {
          params: asShown(),
          body: { ...body, dice: enteredDice(body.dice) },
        }),
      ),
    membersCalled(body.bearer ? [body.bearer] : []),
  );
}

export function meet(body: Schemas["EncounterRequest"]): Promise<boolean> {
  return attemptPlay(
    () =>
      ok(
        api.POST("/v1/campaigns/{campaign}/excursions/{excursion}/encounters", {
          params: asShown(),
          body: { ...body, room: shownRoom.value.id, dice: enteredDice() },
        }),
      ),
    [],
  );
}

export function correct(body: Schemas["CorrectionRequest"]): Promise<unknown> {
  return attempt(() => ok(api.POST("/v1/campaigns/{campaign}/corrections", { params: { path: inCampaign() }, body })));
}

export const writeNote = (body: Schemas["NoteRequest"]): Promise<unknown> =>
  attempt(() => ok(api.POST("/v1/campaigns/{campaign}/notes", { params: { path: inCampaign() }, body })));

export const reveal = (seq: number, body?: { text?: string }): Promise<unknown> =>
  attempt(() => ok(api.POST("/v1/campaigns/{campaign}/journal/{seq}/reveal", { params: onEntry(seq), body })));

/** Call it inside `attempt`. */
export const rollDice = (body: Schemas["RollRequest"]): Promise<Entry> =>
  ok(api.POST("/v1/campaigns/{campaign}/rolls", { params: { path: inCampaign() }, body }));

/** Send only what was changed, so that two referees do not undo each other's settings. */
export const changeCampaign = (body: Schemas["CampaignPatch"]): Promise<unknown> =>
  attempt(() => ok(api.PATCH("/v1/campaigns/{campaign}", { params: { path: inCampaign() }, body })));
