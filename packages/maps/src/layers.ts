import type { GroupLayer, Layer, MapDocument, ObjectLayer, TileLayer } from "./document.ts";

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

export function tileLayersOf({ layers }: MapDocument): TileLayer[] {
  return allLayers(layers).flatMap(({ layer }) => (layer.type === "tilelayer" ? layer : []));
}

export function objectLayersOf({ layers }: MapDocument): ObjectLayer[] {
  return allLayers(layers).flatMap(({ layer }) => (layer.type === "objectgroup" ? layer : []));
}

function nextId(owners: { id?: number }[], declared = 1): number {
  return owners.reduce((next, { id = 0 }) => Math.max(next, id + 1), Math.max(1, declared));
}

export function nextLayerId(document: MapDocument): number {
  return nextId(
    allLayers(document.layers).map(({ layer }) => layer),
    document.nextlayerid,
  );
}

export function nextObjectId(document: MapDocument): number {
  return objectLayersOf(document).reduce((next, { objects }) => nextId(objects, next), document.nextobjectid || 1);
}
