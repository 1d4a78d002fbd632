import type { Theme } from "@owlbear-rodeo/sdk";
import { effect, signal } from "@preact/signals";
import { OBR, warn } from "./sdk";

const theme = signal<Theme>();

OBR.onReady(() => {
  OBR.theme.onChange((changed) => (theme.value = changed));
  OBR.theme.getTheme().then((first) => (theme.value = first), warn);
});

/** Keeps a page in the room's colours, as the screen's hosted.css takes them, until what it gives is called. */
export const wearTheme = (root: HTMLElement): (() => void) =>
  effect(() => {
    if (!theme.value) return;
    const { mode, background, text } = theme.value;
    root.dataset["theme"] = mode.toLowerCase();
    root.style.setProperty("--host-page", background.paper);
    // The light theme's text is partly transparent, and the map paints over its own ink.
    root.style.setProperty("--host-ink", text.primary.replace(/^rgba\((.+),[^,]+\)$/, "rgb($1)"));
  });
