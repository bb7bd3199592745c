import type { JSX } from "preact";
import { artUrl } from "../../art.ts";
import { art } from "../art.ts";
import { guide } from "../server/guide.ts";
import { say } from "../text/say.ts";
import type { Bench } from "../workbench/bench.ts";
import { speciesFor, speciesTitle } from "./species.ts";
import { Swatch, useFirstSupply } from "./swatch.tsx";

export function CreaturesPage({ bench }: { bench: Bench }): JSX.Element {
  const chosen = bench.supply?.kind === "creatures" ? bench.supply.species : undefined;
  const [first] = speciesFor("animal");
  useFirstSupply(
    bench,
    chosen !== undefined,
    first ? { kind: "creatures", type: "animal", species: first } : undefined,
  );
  const [cards, looks] = [guide.value?.species, art.value?.looks];
  if (!cards || !looks) return <p class="note">{say("server.unreachable")}</p>;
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
                <img src={artUrl(looks[cards[species].look].portrait)} alt="" />
              </Swatch>
            ))}
          </div>
        </section>
      ))}
    </>
  );
}
