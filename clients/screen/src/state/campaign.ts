// What the screen knows of the campaign. The library keeps it current; this only hands it to the views.

import { computed, signal } from "@preact/signals";
import type { CampaignState } from "tenfoot-client";
import type { Character } from "../api/types";

/** Undefined until the stream has sent it. */
export const state = signal<CampaignState>();

// Each of these changes only when its own part does, so a move redraws no sheet.
export const me = computed(() => state.value?.me);
export const campaign = computed(() => state.value?.campaign);
export const rules = computed(() => campaign.value?.effective.rules);
export const calendar = computed(() => state.value?.calendar);
export const dungeonsInPlay = computed(() => state.value?.dungeons);
export const prepRevision = computed(() => state.value?.prepRevision);
const sheets = computed(() => state.value?.characters);
export const characters = computed(() =>
  [...(sheets.value?.values() ?? [])].sort((a, b) => (a.name ?? a.id).localeCompare(b.name ?? b.id)),
);

/** The open excursions or, when none is, the last that ended. */
export const excursionsInPlay = computed(() => [...(state.value?.excursions.values() ?? [])].sort((a, b) => a.id - b.id));
export const openExcursions = computed(() => excursionsInPlay.value.filter((excursion) => excursion.status === "open"));

export const isReferee = computed(() => me.value?.role === "referee");

export const characterOf = (id: string): Character | undefined => sheets.value?.get(id);

/** Players have no sheet for a retainer, only the name in the party. */
export const nameOf = (id: string): string =>
  characterOf(id)?.name ??
  excursionsInPlay.value.flatMap((excursion) => excursion.party).find((member) => member.character === id)?.name ??
  id;

export const inCampaign = (): { campaign: string } => ({ campaign: me.value?.campaign ?? "" });

/** Whether the viewer's link names this character. */
export const plays = (character: string): boolean => me.value?.characters.includes(character) ?? false;

const hasPerilSheet = (c: Character): boolean =>
  Boolean(c.traits?.length || c.abilities?.length || c.skills?.length || c.might || c.advances);

/** Peril's dice, load and banked levels would only puzzle other groups. */
export const playsPeril = computed(() => rules.value?.procedure === "peril" || characters.value.some(hasPerilSheet));
