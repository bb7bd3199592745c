import type { Tileset } from "@surefoot/maps";
import { gidsOf } from "@surefoot/maps/editing";
import type { JSX } from "preact";
import { artName, say } from "../text/say.ts";
import { ChoiceField } from "../widgets/fields.tsx";
import type { Bench } from "../workbench/bench.ts";
import { oneTile, type Supply } from "../workbench/supply.ts";
import { choose, TileSwatches, useFirstSupply } from "./swatch.tsx";
import { TileSheet } from "./tile-sheet.tsx";

export function TilesPage({ bench }: { bench: Bench }): JSX.Element {
  const stamp = bench.supply?.kind === "tiles" ? bench.supply.stamp : undefined;
  const tilesets = bench.document.tilesets.filter((tileset) => gidsOf(tileset).length > 0);
  const gid = Array.from(stamp?.gids ?? []).find(Boolean) ?? 0;
  const owner = bench.editor.geometry.findTile(gid)?.tileset;
  const tileset = owner ?? tilesets.at(0);
  const firstOf = (offered: Tileset): Supply => oneTile(gidsOf(offered)[0]);
  useFirstSupply(bench, owner !== undefined, tileset && firstOf(tileset));
  if (!tileset) return <p class="note">{say("palette.noTiles")}</p>;
  return (
    <>
      <ChoiceField
        label={say("palette.tileset")}
        value={String(tilesets.indexOf(tileset))}
        choices={tilesets.map(({ name }, at) => [String(at), artName(name)])}
        onChange={(at) => choose(bench, firstOf(tilesets[Number(at)]))}
      />
      {tileset.image ? (
        <TileSheet key={tileset} bench={bench} tileset={tileset} stamp={stamp} />
      ) : (
        <TileSwatches bench={bench} tileset={tileset} chosen={gid} supplyOf={oneTile} />
      )}
    </>
  );
}
