import type { Prop } from "./draft.ts";
import { type Box, moved, union } from "./geometry.ts";

const PATCH_PIXELS = 1024;

interface Patch {
  floats: Float32Array<ArrayBuffer>;
  props: Prop[];
  bounds: Box;
}

/** Groups a layer's tile objects by where they are. `forEachPlacement` reads the floats back. */
export function cutPatches(props: Prop[], firstOrder = 0): Patch[] {
  const groups = Map.groupBy(
    props.entries(),
    ([, { bounds }]) => `${Math.floor(bounds.x / PATCH_PIXELS)},${Math.floor(bounds.y / PATCH_PIXELS)}`,
  );
  return [...groups.values()].map((group) => ({
    floats: new Float32Array(
      group.flatMap(([order, { sprite, feet, opacity, matrix }]) => [
        firstOrder + order,
        sprite,
        feet,
        opacity,
        ...matrix,
      ]),
    ),
    props: group.map(([, prop]) => prop),
    bounds: group.map(([, { bounds }]) => bounds).reduce(union),
  }));
}

/** All that the objects cover, about the point to which each is moved. */
export function reachOf(props: Prop[]): Box {
  return props.map(({ bounds, matrix }) => moved(bounds, -matrix[4], -matrix[5])).reduce(union);
}
