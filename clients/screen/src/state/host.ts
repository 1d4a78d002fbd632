// A tabletop's extension frames the screen, and takes the first page's place: it asks for the link, and keeps it.

import { hostedFrameName, type ScreenNews } from "../../../tabletop/hosted";
import { token } from "../api/client";

export interface Host {
  /** Puts the tabletop's colours on the page, now and whenever they change. See hosted.css. */
  dress(root: HTMLElement): void;
  /** This is the token to come back with. It changes when a referee makes a fresh link. */
  keep(token: string): void;
  refused(token: string): void;
  leave(): void;
}

export type HostFrame = HTMLIFrameElement & { tenfootHost?: Host };

/** Any site may ask to be told. A hosted screen has no token but the one that its host gave it, and that one's replacement. */
function hostElsewhere(): Host | undefined {
  if (parent === window || window.name !== hostedFrameName) return undefined;
  const tell = (news: ScreenNews): void => parent.postMessage(news, "*");
  return {
    dress() {},
    keep: (kept) => void (kept !== token && tell({ tenfoot: "renewed", token: kept })),
    refused: () => tell({ tenfoot: "refused" }),
    leave: () => tell({ tenfoot: "left" }),
  };
}

/** A browser gives `frameElement` only within one origin. */
export const host = (frameElement as HostFrame | null)?.tenfootHost ?? hostElsewhere();
