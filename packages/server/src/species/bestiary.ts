import { basename } from "node:path";
import { describeProblem, locating, parseJson } from "@surefoot/maps";
import type { SpeciesCard } from "@surefoot/protocol";
import { type Bestiary, readSpecies, type Species, shippedSpecies } from "@surefoot/world";
import { folderSource } from "../maps/map-files.ts";
import { findSpeciesFiles, SPECIES_FILE } from "../maps/map-finder.ts";

export interface SpeciesSurvey {
  bestiary: Bestiary;
  broken: { id: string; file: string; message: string }[];
}

/** The shipped species, and the host's `ID.species.json` files as they are now. One that is broken stays as it was `before`. */
export async function surveySpecies(mapsFolder: string, before: Bestiary): Promise<SpeciesSurvey> {
  const shipped = shippedSpecies();
  const bestiary = new Map(shipped);
  const broken: SpeciesSurvey["broken"] = [];
  const files = new Map<string, string>();
  for (const file of await findSpeciesFiles(mapsFolder)) {
    const id = basename(file).replace(SPECIES_FILE, "").normalize().toLowerCase();
    const species = await locating(file, undefined, async () => {
      const text = new TextDecoder().decode(await folderSource(mapsFolder).read(file));
      return readSpecies(id, parseJson(file, text), shipped);
    }).catch(({ message }: Error) => {
      broken.push({ id, file, message });
      return before.get(id);
    });
    if (species) bestiary.set(id, species);
    files.set(id, file);
  }
  // Such a species still works, but would ignore a misspelt prey without a word.
  for (const [id, file] of files) {
    for (const field of ["prey", "fears"] as const) {
      const unknown = bestiary
        .get(id)
        ?.[field].find((kind) => kind !== "hero" && !bestiary.has(kind) && !files.has(kind));
      if (unknown === undefined) continue;
      broken.push({ id, file, message: describeProblem(file, field, `there is no species "${unknown}"`) });
    }
  }
  return { bestiary, broken };
}

/** What a client needs to know to draw each species. */
export function speciesCards(bestiary: Bestiary): Record<string, SpeciesCard> {
  const cardOf = ({ look, name, ethereal, prey, radiusPaces, walkPacesPerSecond }: Species): SpeciesCard => ({
    look,
    name,
    ethereal,
    dangerous: prey.includes("hero"),
    radiusPaces,
    walkPacesPerSecond,
  });
  return Object.fromEntries(bestiary.entries().map(([id, species]) => [id, cardOf(species)]));
}
