import { glob } from "node:fs/promises";
import { basename } from "node:path";
import { locating, parseJson } from "@surefoot/maps";
import type { SpeciesCard } from "@surefoot/protocol";
import { type Bestiary, readSpecies, type Species, shippedSpecies } from "@surefoot/world";
import type { Logger } from "pino";
import { folderSource } from "../maps/map-files.ts";

const SPECIES_FILE = /\.species\.json$/i;

/** The shipped species, and the host's `ID.species.json` files as they are now. A broken file costs only its own. */
export async function loadBestiary(mapsFolder: string | undefined, log: Logger): Promise<Bestiary> {
  const shipped = shippedSpecies();
  if (mapsFolder === undefined) return shipped;
  const bestiary = new Map(shipped);
  const files = await Array.fromAsync(glob("**/*.{json,JSON}", { cwd: mapsFolder }));
  for (const file of files.filter((name) => SPECIES_FILE.test(name)).sort()) {
    const id = basename(file).replace(SPECIES_FILE, "").normalize().toLowerCase();
    await locating(file, undefined, async () => {
      const text = new TextDecoder().decode(await folderSource(mapsFolder).read(file));
      bestiary.set(id, readSpecies(id, parseJson(file, text), shipped));
    }).catch((error: Error) => log.warn(error.message));
  }
  return bestiary;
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
