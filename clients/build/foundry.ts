import { readFile } from "node:fs/promises";
import { build } from "esbuild";
import type { Files } from "./output";

const text = (path: string): Promise<string> => readFile(path, "utf8");

/** Builds the Foundry VTT module. The server adds its own addresses to the manifest, and makes the zip. */
export async function foundry(): Promise<Files> {
  const { outputFiles, metafile } = await build({
    entryPoints: { tenfoot: "foundry/src/host/main.ts" },
    outdir: "dist",
    write: false,
    bundle: true,
    minify: true,
    format: "esm",
    target: "es2022",
    metafile: true,
  });
  const packages = new Set(Object.keys(metafile.inputs).flatMap((path) => /^node_modules\/((?:@[^/]+\/)?[^/]+)/.exec(path)?.[1] ?? []));
  const licences = await Promise.all(
    [...packages].sort().map(async (name) => `== ${name}\n\n${await text(`node_modules/${name}/LICENSE`)}`),
  );
  const { version } = JSON.parse(await text("client/package.json")) as { version: string };
  const manifest = { ...JSON.parse(await text("foundry/static/module.json")), version };

  return new Map([
    ["module.json", `${JSON.stringify(manifest, null, 2)}\n`],
    ["tenfoot.js", outputFiles[0]?.text ?? ""],
    ["tenfoot.css", await text("foundry/static/tenfoot.css")],
    ["LICENSES.txt", licences.join("\n")],
  ]);
}
