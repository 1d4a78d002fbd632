import { manifest } from "./manifest";
import type { Files } from "./output";
import { pages } from "./pages";

/** Builds the Foundry VTT module. The server adds its own addresses to the manifest, and makes the zip. */
export async function foundry(): Promise<Files> {
  const files = await pages({ entryPoints: { tenfoot: "foundry/src/host/main.ts" }, statics: "foundry/static" });
  return files.set("module.json", await manifest(JSON.parse(String(files.get("module.json"))) as object));
}
