import type { Tileset } from "@surefoot/maps";
import { gidsOf, isScenery } from "@surefoot/maps/editing";
import type { JSX } from "preact";
import { artName, say } from "../text/say.ts";
import type { Bench } from "../workbench/bench.ts";
import { Swatch, TilePicture, useFirstSupply } from "./swatch.tsx";

function nameOf({ name, firstgid, tiles }: Tileset, gid: number): string {
  return artName(tiles?.find(({ id }) => id === gid - firstgid)?.type || `${name} ${gid - firstgid + 1}`);
}

export function SceneryPage({ bench }: { bench: Bench }): JSX.Element {
  const chosen = bench.supply?.kind === "scenery" ? bench.supply.gid : undefined;
  const shelves = bench.document.tilesets.filter(isScenery).map((tileset) => ({ tileset, gids: gidsOf(tileset) }));
  const all = shelves.flatMap(({ gids }) => gids);
  useFirstSupply(bench, all.includes(chosen ?? 0), all.length > 0 ? { kind: "scenery", gid: all[0] } : undefined);
  if (all.length === 0) return <p class="note">{say("palette.noScenery")}</p>;
  return (
    <>
      {shelves.map(({ tileset, gids }) => (
        <section key={tileset.firstgid}>
          <h3 class="caption">{artName(tileset.name)}</h3>
          <div class="swatches scenery">
            {gids.map((gid) => (
              <Swatch
                key={gid}
                bench={bench}
                supply={{ kind: "scenery", gid }}
                isChosen={gid === chosen}
                name={nameOf(tileset, gid)}
                isBare
              >
                <TilePicture bench={bench} gid={gid} />
              </Swatch>
            ))}
          </div>
        </section>
      ))}
    </>
  );
}
