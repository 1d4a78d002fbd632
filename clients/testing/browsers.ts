// The browsers that are installed. Nothing is downloaded.

import assert from "node:assert/strict";
import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { type Browser, chromium } from "playwright-core";

/** A made-up name for 127.0.0.1. A page served from it is no secure context, like one from another computer on the Wi-Fi. */
export const otherHost = "tenfoot.test";

function find(variable: string, names: string[]): string {
  const folders = process.env.PATH?.split(delimiter) ?? [];
  const onPath = names.flatMap((name) => folders.map((folder) => join(folder, name)));
  return process.env[variable] || onPath.find(existsSync) || assert.fail(`Install ${names[0]}, or set ${variable} to its path.`);
}

export const findFirefox = (): string => find("FIREFOX", ["firefox-esr", "firefox"]);

/** Tests answer for Owlbear Rodeo themselves. With no address, the real one cannot be dialled even ahead of a request. */
const addresses = `MAP ${otherHost} 127.0.0.1, MAP *owlbear.rodeo ~NOTFOUND`;

/** The headless shell comes first: it opens a window in half the time, having no toolbar to load. */
export const launchChromium = (): Promise<Browser> =>
  chromium.launch({
    executablePath: find("CHROMIUM", ["chromium-headless-shell", "chromium", "chromium-browser", "google-chrome"]),
    args: ["--disable-gpu", "--disable-quic", "--no-proxy-server", `--host-resolver-rules=${addresses}`],
  });
