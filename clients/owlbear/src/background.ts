// The page that Owlbear keeps open, unseen, in every browser in the room.

import { computed, effect } from "@preact/signals";
import { keepLights } from "./lights";
import { announce } from "./news";
import { followCampaign, state } from "./public-view";
import { OBR, warn } from "./sdk";

/** The turn of the viewer's own excursion, or else of the newest that is open. */
const turn = computed(() => {
  const open = [...(state.value?.excursions.values() ?? [])].filter((excursion) => excursion.status === "open").sort((a, b) => b.id - a.id);
  const own = open.find(({ party }) => party.some((member) => state.value?.me.characters.includes(member.character)));
  const excursion = own ?? open[0];
  return excursion && String(excursion.clock.turns + 1);
});

OBR.onReady(() => {
  followCampaign(announce);
  effect(() => void OBR.action.setBadgeText(turn.value).catch(warn));
  keepLights();
  void OBR.contextMenu.create({
    id: "tenfoot/menu",
    icons: [
      {
        icon: "/owlbear/icon.svg",
        label: "Tenfoot",
        filter: { roles: ["GM"], max: 1, every: [{ key: "layer", value: "CHARACTER" }] },
      },
    ],
    embed: { url: "/owlbear/menu.html", height: 72 },
  });
});
