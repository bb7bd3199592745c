import type { JSX } from "preact";
import { say } from "../text/say.ts";
import type { Bench } from "../workbench/bench.ts";
import { portraitOf, speciesFor, speciesTitle } from "./species.ts";
import { Swatch, useFirstSupply } from "./swatch.tsx";

export function CreaturesPage({ bench }: { bench: Bench }): JSX.Element {
  const chosen = bench.supply?.kind === "creatures" ? bench.supply.species : undefined;
  const [first] = speciesFor("animal");
  useFirstSupply(
    bench,
    chosen !== undefined,
    first ? { kind: "creatures", type: "animal", species: first } : undefined,
  );
  if (!first) return <p class="note">{say("server.unreachable")}</p>;
  return (
    <>
      {(["animal", "npc"] as const).map((type) => (
        <section key={type}>
          <h3 class="caption">{say(`palette.${type}`)}</h3>
          <div class="swatches creatures">
            {speciesFor(type).map((species) => (
              <Swatch
                key={species}
                bench={bench}
                supply={{ kind: "creatures", type, species }}
                isChosen={species === chosen}
                name={speciesTitle(species)}
              >
                <img src={portraitOf(species)} alt="" />
              </Swatch>
            ))}
          </div>
        </section>
      ))}
    </>
  );
}
