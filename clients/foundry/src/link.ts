// The link that a user pastes. No error repeats it, since it holds their token.

import { connect, type Connection, Refusal } from "tenfoot-client";

export interface Link {
  url: string;
  token: string;
}

/** Browsers let a page on https reach these over plain http. */
const loopback = /^(localhost|.+\.localhost|127(\.\d+){3}|\[::1\])$/;

/** Reads a link for a page that was loaded by a protocol such as `https:`. It throws what to do about a link that cannot work there. */
export function readLink(pasted: string, pageProtocol: string): Link {
  const url = URL.canParse(pasted.trim()) ? new URL(pasted.trim()) : undefined;
  const token = new URLSearchParams(url?.hash.slice(1)).get("token");
  if (!url || !token || !["http:", "https:"].includes(url.protocol)) {
    throw new Error("That is not a Tenfoot link. Copy the whole of it: it starts with http and has #token= in it.");
  }
  if (pageProtocol === "https:" && url.protocol === "http:" && !loopback.test(url.hostname)) {
    throw new Error(
      `Foundry is on https, so your browser will not let it reach ${url.origin}. Put Tenfoot behind https, and use that link.`,
    );
  }
  return { url: url.origin, token };
}

export const screenAddress = ({ url, token }: Link): string => `${url}/#${new URLSearchParams({ token })}`;

/** Connects for someone who is waiting. Left alone, the library would give a computer that is switched off some minutes. */
export async function join(link: Link): Promise<Connection> {
  const signal = AbortSignal.timeout(15_000);
  return connect({ ...link, signal }).catch((error) => {
    throw signal.aborted
      ? new Error(`No reply came from ${link.url}. Check that Tenfoot is running, and that this computer can reach it.`)
      : error;
  });
}

export const isRevoked = (error: unknown): boolean => error instanceof Refusal && error.problem.code === "unauthorized";

/** Words a failure for someone who has a link, and has never heard of a header. */
export function explain(error: unknown): string {
  if (isRevoked(error)) return "Tenfoot does not know this link: it is mistyped, or has been taken back. Get a fresh one, and paste that.";
  return error instanceof Error ? error.message : String(error);
}
