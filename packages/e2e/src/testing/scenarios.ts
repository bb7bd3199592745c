import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { openMap, parseScenario } from "@surefoot/maps";
import { localSource } from "@surefoot/server/map-files";

/** The Moving AI maps in a folder that have a scenario file beside them. */
export function scenarioMaps(folder: string): string[] {
  return readdirSync(folder)
    .filter((name) => name.endsWith(".map.scen"))
    .map((name) => name.slice(0, -".map.scen".length));
}

export async function loadScenario(folder: string, name: string) {
  const file = join(folder, `${name}.map`);
  const { playable } = await openMap(file, localSource());
  return { grid: playable.grid, queries: parseScenario(`${file}.scen`, readFileSync(`${file}.scen`, "utf8")) };
}
