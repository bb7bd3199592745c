import { BAMBOO } from "../scenery/bamboo.ts";
import { CAMPHOR, ELM, MAPLE, PEACH } from "../scenery/broadleaf.ts";
import { PINE } from "../scenery/pine.ts";
import { scenerySheet } from "../scenery/scenery-sheets.ts";
import { blockMasks, HEDGE, OUTCROP, paintBlock, paintBlockShadow, ROOFTOPS } from "./blocks.ts";
import { CornerTiles } from "./corner-tiles.ts";
import { BUTTERCUPS, DAISIES, LONG_GRASS } from "./decals.ts";
import { diamondTerrainFiles } from "./diamond-terrain.ts";
import { paintGrass } from "./grass.ts";
import type { Rgba, Texel } from "./texel.ts";
import { COLLIDES, type Files, paintTile, TileSheet } from "./tile-sheet.ts";
import { type WangTile, wangSet } from "./wang-set.ts";
import { WATER } from "./water.ts";

const ALL_NEIGHBOURS = 255;

function lawn(texel: Texel): Rgba {
  return paintGrass(texel, 3 + texel.mottle(8, 8, 5) * 0.55);
}

/** The tilesets of no one world: for new diamond maps, and for maps that bring only obstacles. Obstacle tiles include the grass beneath. */
export function dressingFiles(): Files {
  const sheet = new TileSheet("dressing");
  for (let variant = 0; variant < 24; variant++) sheet.add(paintTile(variant, lawn), { type: "ground" });
  for (const { paint } of [DAISIES, BUTTERCUPS, LONG_GRASS, DAISIES, LONG_GRASS, LONG_GRASS]) {
    sheet.add(paintTile(sheet.count, lawn, paint), { type: "ground", probability: 0.25 });
  }
  for (let variant = 0; variant < 6; variant++)
    sheet.add(paintTile(variant, lawn, paintBlockShadow), { type: "shade" });

  const blockSets = [HEDGE, OUTCROP, ROOFTOPS].map((style) => {
    const tiles = blockMasks().flatMap((mask) =>
      Array.from(
        { length: mask === 0 || mask === ALL_NEIGHBOURS ? 8 : 2 },
        (): WangTile => ({
          tileid: sheet.add(
            paintTile(sheet.count, lawn, (texel) => paintBlock(style, mask, texel)),
            COLLIDES,
          ),
          wangid: Array.from({ length: 8 }, (_, bit) => ((mask >> bit) & 1) + 1),
        }),
      ),
    );
    return wangSet(style.name, "mixed", ["open", "obstacle"], tiles);
  });
  const corners = new CornerTiles(sheet);
  sheet.fields.wangsets = [
    ...blockSets,
    corners.terrainSet(WATER),

    corners.grassSet(),
  ];
  return {
    ...sheet.files(),
    ...diamondTerrainFiles(),
    ...scenerySheet("dressing-trees", [PINE, CAMPHOR, ELM, BAMBOO, MAPLE, PEACH]).sheet.files(),
  };
}
