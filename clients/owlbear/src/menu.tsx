// Tenfoot's part of a token's context menu.

import type { Item } from "@owlbear-rodeo/sdk";
import { signal } from "@preact/signals";
import { render, type VNode } from "preact";
import type { CampaignState } from "tenfoot-client";
import { followCampaign, state } from "./public-view";
import { OBR, warn } from "./sdk";
import { token } from "./seat";
import { wearTheme } from "./theme";
import { tie, tieOf, untie } from "./tie";

type Option = [character: string, label: string];

const selected = signal<Item>();
const failed = signal(false);

/** Stands for a tie to a character who is gone, or of another campaign. No id has a space. */
const stranger: Option = ["some stranger", "Someone who is not here"];

async function readSelection(): Promise<void> {
  [selected.value] = await OBR.scene.items.getItems((await OBR.player.getSelection()) ?? []);
}

/** Players have no sheet for a retainer, only the name in the party. */
function everyone({ characters, excursions }: CampaignState): Option[] {
  const names = new Map([...characters.values()].map(({ id, name }) => [id, name ?? id]));
  for (const { character, name } of [...excursions.values()].flatMap((excursion) => excursion.party)) {
    if (!names.has(character)) names.set(character, name ?? character);
  }
  return [...names].sort(([, a], [, b]) => a.localeCompare(b));
}

async function choose({ id }: Item, campaign: string, character: string): Promise<void> {
  try {
    await OBR.scene.items.updateItems([id], (items) => {
      for (const { metadata } of items) {
        if (character) tie(metadata, campaign, character);
        else untie(metadata);
      }
    });
    failed.value = false;
  } catch (error) {
    warn(error);
    failed.value = true;
  }
}

function Menu(): VNode {
  const [now, item] = [state.value, selected.value];
  if (!token.value) return <p class="help">Open Tenfoot and paste your link. Then you can tie this token to a character.</p>;
  if (!now || !item) return <p class="help">Reading the party…</p>;
  const [tied, { campaign }] = [tieOf(item.metadata), now.me];
  const options: Option[] = [["", "Nobody"], ...everyone(now)];
  const known = !tied || (tied.campaign === campaign && options.some(([id]) => id === tied.character));
  const shown = known ? (tied?.character ?? "") : stranger[0];
  const change = (select: HTMLSelectElement): void => {
    void choose(item, campaign, select.value);
    select.value = shown; // Until Owlbear has saved it.
  };
  return (
    <div class="field">
      <label for="tie">{failed.value ? "Owlbear did not save that. Choose again" : "Its light follows the torch of"}</label>
      <select id="tie" value={shown} onChange={(event) => change(event.currentTarget)}>
        {(known ? options : [...options, stranger]).map(([id, name]) => (
          <option key={id} value={id}>
            {name}
          </option>
        ))}
      </select>
    </div>
  );
}

wearTheme(document.documentElement);
OBR.onReady(() => {
  followCampaign();
  const refresh = (): void => void readSelection().catch(warn);
  OBR.player.onChange(refresh);
  OBR.scene.items.onChange(refresh);
  refresh();
  render(<Menu />, document.body);
});
