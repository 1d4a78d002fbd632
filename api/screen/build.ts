// Builds the pages into dist, which is committed so that Go alone can install Tenfoot.
// With --check it writes nothing, and fails if dist is stale.

import { mkdir, readdir, readFile, rm, writeFile } from "node:fs/promises";
import { basename } from "node:path";
import { build } from "esbuild";

const viewer = "node_modules/swagger-ui-dist";

/** The licence files of the packages whose code is in dist. */
const notices = [
  "node_modules/preact/LICENSE",
  "node_modules/@preact/signals/LICENSE",
  "node_modules/@preact/signals-core/LICENSE",
  "node_modules/eventsource-parser/LICENSE",
  "node_modules/openapi-fetch/LICENSE",
  `${viewer}/NOTICE`,
  `${viewer}/LICENSE`,
];

// The viewer is copied as released, so that dist changes little from one build to the next.
const copied = [
  ...(await readdir("static")).map((name) => `static/${name}`),
  ...["swagger-ui-bundle.js", "swagger-ui-bundle.js.LICENSE.txt", "swagger-ui.css"].map((name) => `${viewer}/${name}`),
];

const { outputFiles } = await build({
  entryPoints: ["src/screen.tsx", "src/docs.ts"],
  outdir: "dist",
  write: false,
  bundle: true,
  minify: true,
  format: "esm",
  target: "es2022",
  legalComments: "eof",
});
const licences = await Promise.all(
  notices.map(async (path) => `== ${path.replace("node_modules/", "")}\n\n${await readFile(path, "utf8")}`),
);

const files = new Map<string, Buffer>([["LICENSES.txt", Buffer.from(licences.join("\n"))]]);
for (const { path, contents } of outputFiles) files.set(basename(path), Buffer.from(contents));
for (const path of copied) files.set(basename(path), await readFile(path));

await mkdir("dist", { recursive: true });
for (const name of new Set([...files.keys(), ...(await readdir("dist"))])) {
  const [wanted, path] = [files.get(name), `dist/${name}`];
  const found = await readFile(path).catch(() => undefined);
  if (wanted && found?.equals(wanted)) continue;
  if (process.argv.includes("--check")) {
    console.error(`${path} is stale. Run \`make screen\` and commit the result.`);
    process.exitCode = 1;
  } else {
    await (wanted ? writeFile(path, wanted) : rm(path));
  }
}
