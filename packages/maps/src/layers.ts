import type { GroupLayer, Layer } from "./document.ts";

export interface NestedLayer {
  layer: Layer;
  /** The groups around the layer, outermost first. */
  groups: GroupLayer[];
}

/** Every layer, groups included, from the bottom up. */
export function allLayers(layers: Layer[], groups: GroupLayer[] = []): NestedLayer[] {
  return layers.flatMap((layer) => [
    { layer, groups },
    ...(layer.type === "group" ? allLayers(layer.layers, [...groups, layer]) : []),
  ]);
}

export function isObstacleLayer(layer: Layer): boolean {
  return /^(collisions?|obstacles)$/i.test(layer.name.trim());
}
