// Where doors go. The rooms' shapes tell, since a way has no place of its own.

import { type Box, cell, centre, distance, flipped, type Floor, type Point } from "./geometry";
import { merged, type Side, type Way } from "./ways";

export interface Doorway extends Point {
  way: Way;
  /** Whether one walks through it up or down the page. */
  upright: boolean;
  /** The wall that it opens: how far apart the rooms are, and how far they run side by side. */
  cut?: { gap: number; length: number };
}

interface Spot extends Point {
  side: Side;
  gap: number;
  length: number;
}

const isUpright = (side: Side): boolean => side === "north" || side === "south";

/** Rooms that touch come first, and then the narrowest stretch, which is where a corridor ends. */
const better = (a: Spot, b: Spot): number => a.gap - b.gap || a.length - b.length;

/** Each box of one room is compared with each of the other. Real rooms do not come near this. */
const mostComparisons = 250_000;

function spots(from: Box[], to: Box[]): Spot[] {
  if (from.length * to.length > mostComparisons) return [];
  const best = new Map<Side, Spot>();
  const consider = (side: Side, near: Box, far: Box): void => {
    const start = Math.max(near.y, far.y);
    const [gap, length] = [far.x - near.x - near.w, Math.min(near.y + near.h, far.y + far.h) - start];
    if (gap < 0 || gap > cell || length < cell) return;
    const across = far.x - gap / 2;
    const along = start + (gap ? (Math.ceil(length / cell / 2) - 0.5) * cell : length / 2);
    const spot = { side, gap, length, ...(isUpright(side) ? { x: along, y: across } : { x: across, y: along }) };
    if (better(spot, best.get(side) ?? { ...spot, gap: Infinity }) < 0) best.set(side, spot);
  };
  for (const a of from) {
    for (const b of to) {
      consider("east", a, b);
      consider("west", b, a);
      consider("south", flipped(a), flipped(b));
      consider("north", flipped(b), flipped(a));
    }
  }
  return [...best.values()].sort(better);
}

/** A door in each shared wall that a way names. The other ways share the best of those, or else the best spot. */
export function inSharedWalls(from: Floor, to: Floor, ways: Way[]): Doorway[] {
  const all = from.hasShape && to.hasShape ? spots(from.boxes, to.boxes) : [];
  const named = all.filter((spot) => ways.some(({ side }) => side === spot.side));
  const used = named.length ? named : all.slice(0, 1);
  return used.map((spot) => ({
    x: spot.x,
    y: spot.y,
    upright: isUpright(spot.side),
    cut: spot,
    way: merged(ways.filter((way) => (used.find(({ side }) => side === way.side) ?? used[0]) === spot)),
  }));
}

/** A line between rooms that share no wall, with their door halfway. */
export function link(from: Floor, to: Floor, ways: Way[]): { path: string; doorway: Doorway } {
  const [upper, lower] = from.labelBox.y <= to.labelBox.y ? [from.labelBox, to.labelBox] : [to.labelBox, from.labelBox];
  const [a, b, way] = [centre(upper), centre(lower), merged(ways)];
  const [x, start] = [(a.x + b.x) / 2, upper.y + upper.h];
  if (lower.y < start) {
    const end = lower.y + lower.h;
    const dip = Math.max(start, end) + cell;
    const path = `M${a.x} ${start}Q${a.x} ${dip} ${x} ${dip}Q${b.x} ${dip} ${b.x} ${end}`;
    return { path, doorway: { x, y: dip, upright: false, way } };
  }
  const y = (start + lower.y) / 2;
  const upright = Math.abs(a.x - b.x) < lower.y - start;
  return { path: `M${a.x} ${start}C${a.x} ${y} ${b.x} ${y} ${b.x} ${lower.y}`, doorway: { x, y, upright, way } };
}

/** Points along a room's outermost wall on one side, from its middle outwards. */
function alongWall({ boxes }: Floor, side: Side): Point[] {
  const far = side === "east" || side === "south";
  const line = (box: Box): number => (far ? box.x + box.w : box.x);
  const turned = isUpright(side) ? boxes.map(flipped) : boxes;
  const box = turned.reduce((best, other) => ((far ? line(other) > line(best) : line(other) < line(best)) ? other : best));
  return [0, 1, -1, 2, -2, 3, -3]
    .filter((n) => Math.abs(n) * cell < box.h / 2)
    .map((n) => box.y + box.h / 2 + n * cell)
    .map((along) => (isUpright(side) ? { x: along, y: line(box) } : { x: line(box), y: along }));
}

/**
 * Ways to the unknown or to another level. Each goes in the wall that it names. One that names
 * none stands inside a room with a shape, so that the map claims no wall for it.
 */
export function leadingOff(floor: Floor, ways: Way[], taken: Point[]): Doorway[] {
  const { x, y, w, h } = floor.labelBox;
  const inside = Array.from({ length: Math.min(w / cell, 12) }, (_, n) => ({ x: x + w - (n + 0.5) * cell, y: y + h - cell / 2 }));
  const doorways: Doorway[] = [];
  for (const way of ways) {
    const sides: Side[] = floor.hasShape ? (way.side ? [way.side] : []) : ["east", "west", "south"];
    const places = [
      ...sides.flatMap((side) => alongWall(floor, side).map((point) => ({ ...point, upright: isUpright(side) }))),
      ...inside.map((point) => ({ ...point, upright: false })),
    ];
    const place = places.find((point) => [...taken, ...doorways].every((other) => distance(point, other) >= 0.9 * cell)) ?? places[0];
    if (place) doorways.push({ ...place, way });
  }
  return doorways;
}
