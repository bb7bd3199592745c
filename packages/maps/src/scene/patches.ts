import type { Prop } from "./draft.ts";
import { type Box, union } from "./geometry.ts";

const PATCH_PIXELS = 1024;

interface Patch {
  floats: Float32Array<ArrayBuffer>;
  sprites: number[];
  bounds: Box;
}

/** Groups a layer's tile objects by where they are. `forEachPlacement` reads the floats back. */
export function cutPatches(props: Prop[]): Patch[] {
  const groups = Map.groupBy(
    props.entries(),
    ([, { bounds }]) => `${Math.floor(bounds.x / PATCH_PIXELS)},${Math.floor(bounds.y / PATCH_PIXELS)}`,
  );
  return [...groups.values()].map((group) => ({
    floats: new Float32Array(
      group.flatMap(([order, { sprite, feet, opacity, matrix }]) => [order, sprite, feet, opacity, ...matrix]),
    ),
    sprites: group.map(([, { sprite }]) => sprite),
    bounds: group.map(([, { bounds }]) => bounds).reduce(union),
  }));
}
