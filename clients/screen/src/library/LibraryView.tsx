import { useSignal } from "@preact/signals";
import type { VNode } from "preact";
import { Waiting } from "../kit";
import { useReading } from "../state/reading";
import { go, route } from "../state/route";
import { Catalogue } from "./Catalogue";
import { readShelves } from "./documents";
import { DungeonPage } from "./DungeonPage";
import { takeFiles } from "./Importing";
import { TablePage } from "./TablePage";

const bringsFiles = (event: DragEvent): boolean => event.dataTransfer?.types.includes("Files") ?? false;

export function LibraryView(): VNode {
  const [, shelf, id, room] = route.value;
  const reading = useReading("shelves", readShelves);
  const hovering = useSignal(false);

  function page(): VNode {
    const shelves = reading.value;
    if (!shelves) return <Waiting on={reading} />;
    if (id && shelf === "dungeons") return <DungeonPage id={id} room={room} shelves={shelves} />;
    if (id && shelf === "tables") return <TablePage id={id} shelves={shelves} />;
    return <Catalogue shelves={shelves} hovering={hovering.value} />;
  }

  // A file is taken wherever it lands, since the browser would otherwise leave the screen to show it.
  return (
    <main
      key={`${shelf}/${id}`}
      class="page library"
      onDragOver={(event) => {
        hovering.value = bringsFiles(event);
        if (hovering.value) event.preventDefault();
      }}
      onDragLeave={() => (hovering.value = false)}
      onDrop={(event) => {
        if (!bringsFiles(event)) return;
        event.preventDefault();
        hovering.value = false;
        void takeFiles([...(event.dataTransfer?.files ?? [])]);
        go("library");
      }}
    >
      {page()}
    </main>
  );
}
