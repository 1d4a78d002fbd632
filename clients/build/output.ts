import { mkdir, readdir, readFile, rm, writeFile } from "node:fs/promises";
import { dirname } from "node:path";

/** The contents of a folder, by file name. */
export type Files = Map<string, string | Uint8Array>;

/** Makes a file hold what is wanted, or removes it if nothing is. With --check it only reports a difference. */
export async function syncFile(path: string, wanted: string | Uint8Array | undefined): Promise<void> {
  const found = await readFile(path).catch(() => undefined);
  if (wanted !== undefined && found?.equals(Buffer.from(wanted))) return;
  if (process.argv.includes("--check")) {
    console.error(`${path} is stale. Run \`make screen\` and commit the result.`);
    process.exitCode = 1;
    return;
  }
  await mkdir(dirname(path), { recursive: true });
  await (wanted === undefined ? rm(path) : writeFile(path, wanted));
}

/** Makes a folder hold the wanted files and no others. It leaves the folders within alone. */
export async function syncFolder(folder: string, wanted: Files): Promise<void> {
  const found = (await readdir(folder, { withFileTypes: true }).catch(() => [])).flatMap((entry) => (entry.isFile() ? entry.name : []));
  for (const name of new Set([...wanted.keys(), ...found])) await syncFile(`${folder}/${name}`, wanted.get(name));
}
