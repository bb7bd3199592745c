import { createPicture, drawPicture } from "../baker/picture.ts";
import { TILE_PIXELS } from "../terrain/texel.ts";
import { TileSheet } from "../terrain/tile-sheet.ts";
import { bakeScenery, feetOf, type Scenery } from "./scenery.ts";

interface ScenerySheet {
  sheet: TileSheet;
  tileWidth: number;
  tileHeight: number;
  idOf(kind: Scenery, variant: number): number;
}

/** Bakes kinds into tiles of one size, placed so that a tile object's position is the thing's feet. */
export function scenerySheet(name: string, kinds: readonly Scenery[]): ScenerySheet {
  const baked = kinds.flatMap((kind) =>
    Array.from({ length: kind.variants ?? 1 }, (_, variant) => ({ kind, sprite: bakeScenery(kind, variant) })),
  );
  const feetX = Math.max(...baked.map(({ sprite }) => Math.max(sprite.originX, sprite.width - sprite.originX)));
  const feetY = Math.max(...baked.map(({ sprite }) => sprite.originY));
  const belowFeet = Math.max(...baked.map(({ sprite }) => sprite.height - sprite.originY));
  const [tileWidth, tileHeight] = [2 * feetX, feetY + belowFeet];

  const sheet = new TileSheet(name);
  Object.assign(sheet.fields, { objectalignment: "bottom", tileoffset: { x: 0, y: belowFeet } });
  for (const { kind, sprite } of baked) {
    const tile = createPicture(tileWidth, tileHeight);
    drawPicture(tile, sprite, feetX - sprite.originX, feetY - sprite.originY);
    const feet = feetOf(kind);
    const objects = [...kind.footprint, ...(kind.deck ? [kind.deck] : [])].map(([left, top, width, height], index) => ({
      ...(index === kind.footprint.length && { properties: [{ name: "clearsObstacles", type: "bool", value: true }] }),
      id: index + 1,
      x: feetX - feet.x + left * TILE_PIXELS,
      y: feetY - feet.y + top * TILE_PIXELS,
      width: width * TILE_PIXELS,
      height: height * TILE_PIXELS,
    }));
    const objectgroup = { type: "objectgroup", draworder: "index", name: "", opacity: 1, visible: true, objects };
    const frames = baked.flatMap((each, tileid) => (each.kind === kind ? { tileid, duration: kind.frameMs } : []));
    sheet.add(tile, {
      type: kind.name,
      ...(kind.deck && { properties: [{ name: "depth", type: "string", value: "ground" }] }),
      ...(kind.frameMs && { animation: frames }),
      ...(objects.length > 0 && { objectgroup }),
    });
  }
  const idOf = (kind: Scenery, variant: number): number => baked.findIndex((each) => each.kind === kind) + variant;
  return { sheet, tileWidth, tileHeight, idOf };
}
