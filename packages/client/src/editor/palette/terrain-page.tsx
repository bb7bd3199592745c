import { terrainsOf } from "@surefoot/maps/editing";
import type { JSX } from "preact";
import { attempt } from "../dialogs/attempt.tsx";
import { artName, say } from "../text/say.ts";
import { ActionButton } from "../widgets/action-button.tsx";
import { keepDressing } from "../workbench/adding-art.ts";
import type { Bench } from "../workbench/bench.ts";
import { Swatch, TilePicture, useFirstSupply } from "./swatch.tsx";

export function TerrainPage({ bench }: { bench: Bench }): JSX.Element {
  const { supply } = bench;
  const supplies = terrainsOf(bench.document).map((terrain) => ({ kind: "terrain", terrain }) as const);
  const chosen = supplies.find(({ terrain }) => supply?.kind === "terrain" && supply.terrain.gid === terrain.gid);
  // A new map is covered in the first set, so painting that would seem to do nothing.
  useFirstSupply(
    bench,
    chosen !== undefined,
    supplies.find(({ terrain }) => terrain.set !== supplies[0].terrain.set) ?? supplies[0],
  );
  if (supplies.length === 0 && bench.canvas.isDressed) {
    return (
      <>
        <p class="note">{say("palette.dressed")}</p>
        <ActionButton onClick={() => attempt(() => keepDressing(bench))}>{say("palette.keepDressing")}</ActionButton>
      </>
    );
  }
  if (supplies.length === 0) return <p class="note">{say("palette.noTerrain")}</p>;
  return (
    <div class="swatches terrains">
      {supplies.map((offer) => (
        <Swatch
          key={offer.terrain.gid}
          bench={bench}
          supply={offer}
          isChosen={offer === chosen}
          name={artName(offer.terrain.name)}
        >
          <TilePicture bench={bench} gid={offer.terrain.gid} />
        </Swatch>
      ))}
    </div>
  );
}
