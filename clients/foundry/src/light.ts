// A token shines while its character bears a light, and then gets its own light back.

import type { Bearer } from "../../tabletop/bearers";
import type { World } from "./world";

/** The fields of a token's light that a torch changes. */
export type Light = {
  bright: number;
  dim: number;
  angle: number;
  color: string | null;
  alpha: number;
  animation: { type: string | null };
};

/** Kept on a token while it shines, so that any GM's browser can put its light back. */
export type Lit = { kind: string; own: Light };

export interface SceneToken {
  uuid: string;
  /** Its own, and its linked actor's. */
  names: string[];
  /** Of its scene's grid, such as `ft`. */
  units: string;
  light: Light;
  lit: Lit | null;
}

/** Both go in one update, so that two tabs never take a torch for the token's own light. */
export type LightChange = Pick<SceneToken, "light" | "lit">;

const [brightFeet, dimFeet] = [15, 30];
const metres = /^(m|met(er|re)s?)\.?$/i;

const folded = (name: string): string => name.normalize("NFKC").trim().toLowerCase();

export async function updateLights(world: World, bearers: Bearer[]): Promise<void> {
  for (const token of world.tokens()) {
    const names = token.names.map(folded);
    const kind = bearers.find(({ character, name }) => names.includes(folded(name)) || names.includes(character))?.kind;
    if (kind === token.lit?.kind) continue;
    const own = token.lit?.own ?? token.light;
    await world.changeLight(token.uuid, kind ? { light: shining(kind, own, token.units), lit: { kind, own } } : { light: own, lit: null });
  }
}

function shining(kind: string, own: Light, units: string): Light {
  const scaled = (feet: number): number => (metres.test(units.trim()) ? (feet * 3) / 10 : feet);
  return {
    bright: Math.max(own.bright, scaled(brightFeet)),
    dim: Math.max(own.dim, scaled(dimFeet)),
    angle: 360,
    color: kind === "light" ? null : "#ff9b4a",
    alpha: 0.2,
    animation: { type: kind === "torch" ? "torch" : null },
  };
}
