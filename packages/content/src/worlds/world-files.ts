import { deflateSync } from "node:zlib";
import { feetOf } from "../scenery/scenery.ts";
import { scenerySheet } from "../scenery/scenery-sheets.ts";
import { TILE_PIXELS } from "../terrain/texel.ts";
import { type Files, TileSheet } from "../terrain/tile-sheet.ts";
import { groundLayers } from "./ground-layers.ts";
import { markerObjects } from "./markers.ts";
import type { Site } from "./site.ts";

/** A site as a Tiled map, with the tilesets and images that it uses. */
export function worldFiles(id: string, site: Site): Files {
  const { width, height } = site;
  const terrain = new TileSheet(`${id}-terrain`);
  const tileLayers = groundLayers(site, terrain).map(({ name, gids }) => ({
    type: "tilelayer",
    name,
    width,
    height,
    encoding: "base64",
    compression: "zlib",
    data: deflateSync(gids).toString("base64"),
  }));

  let lastObjectId = 0;
  const nextId = (): number => ++lastObjectId;
  const sheets = [{ sheet: terrain, firstgid: 1 }];
  const props = [...Map.groupBy(site.placed, ({ kind }) => kind.sheet)].flatMap(([name, placed]) => {
    const { sheet, tileWidth, tileHeight, idOf } = scenerySheet(`${id}-${name}`, [
      ...new Set(placed.map(({ kind }) => kind)),
    ]);
    const firstgid = sheets.reduce((sum, each) => sum + each.sheet.capacity, 1);
    sheets.push({ sheet, firstgid });
    return placed.map(({ kind, variant, at }) => ({
      isFlat: kind.deck !== undefined,
      object: {
        id: nextId(),
        gid: firstgid + idOf(kind, variant),
        x: at[0] * TILE_PIXELS + feetOf(kind).x,
        y: at[1] * TILE_PIXELS + feetOf(kind).y,
        width: tileWidth,
        height: tileHeight,
        visible: true,
      },
    }));
  });
  const propLayer = (name: string, flat: boolean): object => ({
    type: "objectgroup",
    name,
    draworder: "topdown",
    objects: props.filter(({ isFlat }) => isFlat === flat).map(({ object }) => object),
  });
  const markers = site.markers
    .flatMap((marker) => markerObjects(marker, nextId))
    .map((object) => ({ ...object, visible: true }));

  const layers = [
    ...tileLayers,
    { ...propLayer("bridges", true), properties: [{ name: "depth", type: "string", value: "ground" }] },
    propLayer("scenery", false),
    { type: "objectgroup", name: "markers", draworder: "index", objects: markers },
  ].map((layer, index) => ({ id: index + 1, x: 0, y: 0, opacity: 1, visible: true, ...layer }));
  const map = {
    type: "map",
    version: "1.8",
    orientation: "orthogonal",
    renderorder: "right-down",
    infinite: false,
    width,
    height,
    tilewidth: TILE_PIXELS,
    tileheight: TILE_PIXELS,
    nextlayerid: layers.length + 1,
    nextobjectid: nextId(),
    properties: [{ name: "name", type: "string", value: site.name }],
    tilesets: sheets.map(({ sheet, firstgid }) => ({ firstgid, source: `${sheet.name}.tsj` })),
    layers,
  };
  return Object.assign({ [`${id}.tmj`]: JSON.stringify(map) }, ...sheets.map(({ sheet }) => sheet.files()));
}
