import type { Files } from "./output";
import { pages } from "./pages";

const viewer = "node_modules/swagger-ui-dist";

/** Builds the table screen and the API reference. */
export const screen = (): Promise<Files> =>
  pages({
    entryPoints: ["screen/src/screen.tsx", "screen/src/docs.ts"],
    statics: "screen/static",
    // The viewer is copied as released, so that dist changes little from one build to the next.
    copied: ["swagger-ui-bundle.js", "swagger-ui-bundle.js.LICENSE.txt", "swagger-ui.css"].map((name) => `${viewer}/${name}`),
  });
