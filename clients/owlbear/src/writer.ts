// Every browser in the room runs the background page, and only one should write to the scene.

import type { Player } from "@owlbear-rodeo/sdk";
import { computed, effect, type ReadonlySignal, signal } from "@preact/signals";
import { live, state } from "./public-view";
import { OBR, retryMs, warn } from "./sdk";

/** In a GM's own metadata, the campaign that their browser is following. A GM with no link, or none that works, is passed over. */
const followingKey = "tenfoot/following";

/** Gives whether this is the browser: of the GMs' that follow the campaign, the one with the lowest connection id. */
export function electWriter(): ReadonlySignal<boolean> {
  const self = signal<Pick<Player, "role" | "connectionId">>();
  const others = signal<Player[]>();
  OBR.player.onChange((player) => (self.value = player));
  OBR.party.onChange((players) => (others.value = players));
  async function readRoom(): Promise<void> {
    try {
      const [role, connectionId, players] = await Promise.all([OBR.player.getRole(), OBR.player.getConnectionId(), OBR.party.getPlayers()]);
      others.value ??= players;
      self.value ??= { role, connectionId };
    } catch (error) {
      warn(error);
      setTimeout(readRoom, retryMs);
    }
  }
  void readRoom();

  const following = computed(() => (self.value?.role === "GM" && live.value && state.value?.me.campaign) || null);
  effect(() => void OBR.player.setMetadata({ [followingKey]: following.value }).catch(warn));

  return computed(() => {
    const [campaign, own] = [following.value, self.value?.connectionId ?? ""];
    const comesFirst = (other: Player): boolean =>
      other.role === "GM" && other.metadata[followingKey] === campaign && other.connectionId < own;
    return campaign !== null && others.value?.some(comesFirst) === false;
  });
}
