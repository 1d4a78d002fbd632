import type { VNode } from "preact";
import type { Doorway } from "./doorways";
import { cell } from "./geometry";
import { type Way, wayWords } from "./ways";

/** A door is drawn about its middle, as if one walked through it from left to right. */
export function Door({ doorway, dim }: { doorway: Doorway; dim: boolean }): VNode {
  const { x, y, upright, cut, way } = doorway;
  const hidden = way.sign === "secret" || way.sign === "undiscovered";
  return (
    <g
      class={dim ? "map-door dim" : "map-door"}
      data-door={way.sign}
      data-state={way.state}
      data-spiked={way.spiked || undefined}
      transform={`translate(${x} ${y})`}
    >
      <title>{wayWords(way)}</title>
      <g transform={upright ? "rotate(90)" : undefined}>
        {cut && <WallGap {...cut} wide={way.sign === "opening"} walled={hidden && way.state !== "open"} />}
        {!hidden && <Leaf way={way} />}
        {way.sign === "opening" && way.to === undefined && <path d="M-3.5 0h7M-1.5-2l-2 2 2 2M1.5-2l2 2-2 2" />}
      </g>
      {hidden && <text y="3.2">S</text>}
      <g transform={hidden || way.sign !== "door" ? "translate(6 -4)" : undefined}>
        {way.state === "locked" && <path class="map-hindrance" d="M-2.4-.4h4.8v3.6h-4.8zM-1.6-.4v-1.4a1.6 1.6 0 0 1 3.2 0v1.4M0 .7v1.4" />}
        {way.state === "stuck" && <path class="map-hindrance" d="M-2.2-2.2l4.4 4.4M2.2-2.2l-4.4 4.4" />}
      </g>
      {way.spiked && <path class="map-spike" d="M3.5 1.5h4l-2 6z" />}
    </g>
  );
}

/** Opens both walls, and lays floor between them if they stand apart. */
function WallGap({ gap, length, wide, walled }: { gap: number; length: number; wide: boolean; walled: boolean }): VNode {
  const depth = gap / 2 + (walled ? -1 : 1.3);
  const width = (wide && !gap ? length : cell) / 2 - 1;
  return (
    <>
      {depth > 0 && <rect class="map-breach" x={-depth} y={-width} width={2 * depth} height={2 * width} />}
      {gap > 0 && <path d={`M${-gap / 2} ${-width - 0.5}h${gap}M${-gap / 2} ${width + 0.5}h${gap}`} />}
    </>
  );
}

function Leaf({ way: { sign, state } }: { way: Way }): VNode | null {
  if (sign === "arch") return <path d="M0-4.5v2M0 4.5v-2" stroke-width="2.6" />;
  if (sign === "stairs") return <path d="M-3.6-3.6v7.2M-1.2-2.9v5.8M1.2-2.1v4.2M3.6-1.3v2.6" />;
  if (sign === "portcullis") {
    return <path d={state === "open" ? "M0-3.2v0M0 3.2v0" : "M0-2.5v0M0 0v0M0 2.5v0"} stroke-width="1.7" stroke-linecap="round" />;
  }
  if (sign !== "door" || state === "locked") return null; // A padlock stands for a locked door.
  if (state === "open") return <path class="map-ajar" d="M0-4l5.5 4.5" />;
  return <rect class="map-leaf" x="-2" y="-3.6" width="4" height="7.2" />;
}
