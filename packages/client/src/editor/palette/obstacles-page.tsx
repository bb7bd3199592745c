import { type Ink, pictureOf } from "@surefoot/maps/editing";
import type { JSX } from "preact";
import { say } from "../text/say.ts";
import type { Bench } from "../workbench/bench.ts";
import { Swatch, useFirstSupply } from "./swatch.tsx";

type Inks = [name: "obstacle" | "ground" | "portal", ink: Ink][];

const GRID_INKS: Inks = [
  ["obstacle", { kind: "obstacle" }],
  ["ground", { kind: "free" }],
];
const SHADOW_INKS: Inks = (["obstacle", "ground", "portal"] as const).map((color) => [
  color,
  { kind: "shadow", color },
]);

export function ObstaclesPage({ bench }: { bench: Bench }): JSX.Element {
  const isPicture = pictureOf(bench.document) !== undefined;
  const inks = isPicture ? SHADOW_INKS : GRID_INKS;
  const chosen = inks.find(([, ink]) => bench.supply?.kind === "obstacles" && bench.supply.ink === ink)?.[0];
  useFirstSupply(bench, chosen !== undefined, { kind: "obstacles", ink: inks[0][1] });
  return (
    <>
      <div class="swatches">
        {inks.map(([name, ink]) => (
          <Swatch
            key={name}
            bench={bench}
            supply={{ kind: "obstacles", ink }}
            isChosen={name === chosen}
            name={say(`inks.${name}`)}
          >
            <i class="ink" data-ink={name} />
          </Swatch>
        ))}
      </div>
      <p class="note">{say(isPicture ? "palette.shadowNote" : "palette.obstaclesNote")}</p>
    </>
  );
}
