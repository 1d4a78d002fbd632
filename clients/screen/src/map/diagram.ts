// Places rooms that have no shape. Each connected part is a tree of shortest ways from its first room,
// so every way joins rooms of one row or of neighbouring rows, and none runs across a room.

import { hierarchy, tree } from "d3-hierarchy";
import { type Box, extent, type Floor, floorOf, type Point } from "./geometry";

const size = { w: 58, h: 30 };
const step = { x: 70, y: 58 };
const widestTree = 8 * step.x;

/** Each room's neighbours, both in a fixed order. */
export type Graph = [id: string, neighbours: string[]][];

interface Branch {
  id: string;
  children: Branch[];
}

function forest(graph: Graph): Branch[] {
  const unplaced = new Map(graph);
  const roots: Branch[] = [];
  for (const id of unplaced.keys()) {
    const root: Branch = { id, children: [] };
    const queue = [{ branch: root, neighbours: unplaced.get(id) }];
    unplaced.delete(id);
    for (const { branch, neighbours = [] } of queue) {
      for (const next of neighbours.filter((other) => unplaced.has(other))) {
        const child: Branch = { id: next, children: [] };
        branch.children.push(child);
        queue.push({ branch: child, neighbours: unplaced.get(next) });
        unplaced.delete(next);
      }
    }
    roots.push(root);
  }
  return roots;
}

/** A wide tree sets neighbours screens apart. This closes up each row about the middle, in the same order. */
function narrowRows(nodes: Point[]): void {
  const rows = new Map<number, Point[]>();
  for (const node of nodes) {
    if (!rows.has(node.y)) rows.set(node.y, []);
    rows.get(node.y)?.push(node);
  }
  for (const row of rows.values()) row.forEach((node, n) => (node.x = (n - (row.length - 1) / 2) * step.x));
}

/** Lays the parts out in rows, below and to the right of a corner. */
export function diagram(graph: Graph, corner: Point): Map<string, Floor> {
  const layOut = tree<Branch>()
    .nodeSize([step.x, step.y])
    .separation(() => 1);
  const rowWidth = Math.max(3, Math.ceil(Math.sqrt(graph.length))) * step.x;
  const floors = new Map<string, Floor>();
  let [left, top, rowHeight] = [0, 0, 0];
  for (const root of forest(graph)) {
    const nodes = layOut(hierarchy(root)).descendants();
    if (nodes.some(({ x }) => Math.abs(x) > widestTree / 2)) narrowRows(nodes);
    const part = extent(nodes.map(({ x, y }): Box => ({ x, y, w: step.x, h: step.y })));
    if (left > 0 && left + part.w > rowWidth) [left, top, rowHeight] = [0, top + rowHeight, 0];
    for (const { x, y, data } of nodes) {
      floors.set(data.id, floorOf([{ x: corner.x + left + x - part.x, y: corner.y + top + y, ...size }], false));
    }
    left += part.w;
    rowHeight = Math.max(rowHeight, part.h);
  }
  return floors;
}
