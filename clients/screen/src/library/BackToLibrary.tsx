import type { VNode } from "preact";
import { linkTo } from "../state/route";

export function BackToLibrary(): VNode {
  return (
    <a class="back" href={linkTo("library")}>
      ← All dungeons and tables
    </a>
  );
}
