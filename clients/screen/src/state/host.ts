// A tabletop's extension frames the screen, and takes the first page's place: it asks for the link, and keeps it.

export interface Host {
  /** Puts the tabletop's colours on the page, now and whenever they change. See hosted.css. */
  dress(root: HTMLElement): void;
  /** This is the token to come back with. It changes when a referee makes a fresh link. */
  keep(token: string): void;
  refused(token: string): void;
  leave(): void;
}

export type HostFrame = HTMLIFrameElement & { tenfootHost?: Host };

/** A browser gives `frameElement` only within one origin, so no other site can be the host. */
export const host = (frameElement as HostFrame | null)?.tenfootHost;
