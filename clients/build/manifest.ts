import { readFile } from "node:fs/promises";

/** Writes a tabletop's manifest, with the version of this release. */
export async function manifest(fields: object): Promise<string> {
  const { version } = JSON.parse(await readFile("client/package.json", "utf8")) as { version: string };
  return `${JSON.stringify({ ...fields, version }, null, 2)}\n`;
}
