import type { JSX } from "preact";
import { say } from "../text/say.ts";
import { Glyph } from "../widgets/glyph.tsx";
import type { Bench } from "../workbench/bench.ts";
import { Swatch, useFirstSupply } from "./swatch.tsx";

const TYPES = ["spawn", "portal", "puzzle", "place", "maze-exit"] as const;

export function MarkersPage({ bench }: { bench: Bench }): JSX.Element {
  const chosen = TYPES.find((type) => bench.supply?.kind === "markers" && bench.supply.type === type);
  useFirstSupply(bench, chosen !== undefined, { kind: "markers", type: "spawn" });
  return (
    <>
      <div class="swatches markers">
        {TYPES.map((type) => (
          <Swatch
            key={type}
            bench={bench}
            supply={{ kind: "markers", type }}
            isChosen={type === chosen}
            name={say(`markers.${type}`)}
          >
            <Glyph shape={type} />
          </Swatch>
        ))}
      </div>
      {chosen && <p class="note">{say(`markerNotes.${chosen}`)}</p>}
    </>
  );
}
