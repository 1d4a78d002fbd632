// "Send to Tenfoot", in the context menu of a roll table or a journal, in the sidebar or a compendium.

import { escapeHtml } from "../html";
import { explain, join, readLink } from "../link";
import { type Clash, journalUpload, send, tableUpload, type Upload } from "../send";
import { savedLink } from "./seat";
import { isV13 } from "./world";

type Sendable = RollTable.Implementation | JournalEntry.Implementation;

interface Directory {
  /** A compendium's `get` has only what is loaded. */
  collection: { get(id: string): Sendable | undefined; getDocument?(id: string): Promise<Sendable | undefined> };
}

type V13Entry = foundry.applications.ux.ContextMenu.Entry<HTMLElement>;
type V14Entry = { label: string; icon: string; visible: () => boolean; onClick: (event: Event, row: HTMLElement) => void };
export type ContextHook = (directory: Directory, entries: (V13Entry | V14Entry)[]) => void;

const [label, icon] = ["Send to Tenfoot", '<i class="fa-solid fa-dungeon"></i>'];

export const addSendToMenu: ContextHook = (directory, entries) => {
  const visible = (): boolean => game.user.isGM;
  const clicked = (row: HTMLElement): Promise<void> => sendRow(directory, row.dataset["entryId"] ?? "");
  entries.push(
    isV13() ? { name: label, icon, condition: visible, callback: clicked } : { label, icon, visible, onClick: (_, row) => clicked(row) },
  );
};

async function sendRow({ collection }: Directory, id: string): Promise<void> {
  let report: string | undefined;
  try {
    if (!savedLink()) throw new Error("Open Tenfoot's window and paste the referee's link first.");
    const chosen = await (collection.getDocument?.(id) ?? collection.get(id));
    if (!chosen) throw new Error("It is no longer there.");
    report = await send(await join(readLink(savedLink(), location.protocol)), uploadOf(chosen), chooseClash);
  } catch (error) {
    report = `<div class="tenfoot-report"><p>The import failed.</p><p>${escapeHtml(explain(error))}</p></div>`;
  }
  if (report) await foundry.applications.api.DialogV2.prompt({ window: { title: label }, content: report, ok: { label: "Close" } });
}

function uploadOf(chosen: Sendable): Upload {
  if (chosen.documentName === "RollTable") return tableUpload(chosen.toObject());
  const pages = chosen.pages.contents.toSorted((a, b) => a.sort - b.sort);
  return journalUpload({
    name: chosen.name,
    // A game system's own kinds of page may hold text too.
    pages: pages.map(({ name, type, text }) => ({ name, html: text.content || (type === "text" ? "" : undefined) })),
  });
}

async function chooseClash(): Promise<Clash | undefined> {
  const choice = await foundry.applications.api.DialogV2.wait({
    window: { title: label },
    content: "<p>Tenfoot already has a dungeon or table of this name. A dungeon that is replaced keeps its discoveries.</p>",
    buttons: [
      { action: "replace", label: "Replace it" },
      { action: "keep_both", label: "Keep both" },
      { action: "cancel", label: "Cancel", default: true },
    ],
  });
  return choice === "replace" || choice === "keep_both" ? choice : undefined;
}
