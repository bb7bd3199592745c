import { gidsOf, isScenery } from "@surefoot/maps/editing";
import type { JSX } from "preact";
import { artName, say } from "../text/say.ts";
import type { Bench } from "../workbench/bench.ts";
import type { Supply } from "../workbench/supply.ts";
import { TileSwatches, useFirstSupply } from "./swatch.tsx";

function sceneryOf(gid: number): Supply {
  return { kind: "scenery", gid };
}

export function SceneryPage({ bench }: { bench: Bench }): JSX.Element {
  const { tilesets } = bench.document;
  const chosen = bench.supply?.kind === "scenery" ? bench.supply.gid : 0;
  const shelves = tilesets.filter((tileset) => isScenery(tileset) && gidsOf(tileset).length > 0);
  const [first] = shelves;
  useFirstSupply(bench, bench.editor.geometry.findTile(chosen) !== undefined, first && sceneryOf(gidsOf(first)[0]));
  if (!first) return <p class="note">{say("palette.noScenery")}</p>;
  return (
    <>
      {shelves.map((tileset) => (
        <section key={tileset}>
          <h3 class="caption">{artName(tileset.name)}</h3>
          <TileSwatches bench={bench} tileset={tileset} chosen={chosen} supplyOf={sceneryOf} />
        </section>
      ))}
    </>
  );
}
