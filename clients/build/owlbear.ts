import { manifest } from "./manifest";
import type { Files } from "./output";
import { pages } from "./pages";

/** Builds the Owlbear Rodeo extension. */
export async function owlbear(): Promise<Files> {
  const files = await pages({
    entryPoints: ["referrer.ts", "popover.tsx", "menu.tsx", "background.ts"].map((name) => `owlbear/src/${name}`),
    statics: "owlbear/static",
  });
  // Owlbear finds these paths on the manifest's own host, so one file suits every server.
  const fields = {
    name: "Tenfoot",
    manifest_version: 1,
    description: "Keeps the books of the dungeon: turns, torches, searches and wandering monsters. Tokens' light follows their torches.",
    icon: "/assets/icon.svg",
    action: { title: "Tenfoot", icon: "/owlbear/icon.svg", popover: "/owlbear/popover.html", width: 440, height: 720 },
    background_url: "/owlbear/background.html",
  };
  return files.set("manifest.json", await manifest(fields));
}
