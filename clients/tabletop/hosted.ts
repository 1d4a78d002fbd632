// How the screen speaks to a tabletop on another origin, which frames it and keeps its link.

/** The frame's `name`, which unlike its address lasts as the screen moves from page to page. */
export const hostedFrameName = "tenfoot-hosted";

export type ScreenNews = { tenfoot: "renewed"; token: string } | { tenfoot: "refused" } | { tenfoot: "left" };
