// Builds the pages into dist, which is committed so that Go alone can install Tenfoot.

import { cp, rm } from "node:fs/promises";
import { build } from "esbuild";

await rm("dist", { recursive: true, force: true });
await cp("static", "dist", { recursive: true });
await build({ entryPoints: ["src/screen.tsx"], outdir: "dist", bundle: true, minify: true, format: "esm", target: "es2022", legalComments: "eof" });
