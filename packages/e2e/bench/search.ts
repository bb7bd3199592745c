import { existsSync } from "node:fs";
import { cpus } from "node:os";
import { join } from "node:path";
import { type Grid, Navigator, planRoute, prepareNavigation } from "@surefoot/nav";
import { loadScenario, scenarioMaps } from "../src/testing/scenarios.ts";
import { GENERATED_MAPS } from "./search/generated-maps.ts";
import { measurePreparation } from "./search/preparation.ts";
import { nearbyQueries, type Query, randomQueries, shuffled } from "./search/queries.ts";
import { timeRival } from "./search/rival.ts";

const TARGET_RATIO = 400;
/** Scenario rows are sorted by length, so every fifth is an even sample. All of them would take the rival ten minutes. */
const ROW_STRIDE = 5;
const ROUNDS = 5;
const FILLER_PER_QUERY = 3;
const NEARBY_PER_QUERY = 10;

const folder = process.argv[2] ?? join(import.meta.dirname, "../../../../shared/data/grids");

/**
 * Mean microseconds a query, each timed singly. A round is so short that one interruption spoils it, so this takes the
 * median round. Other queries run before each, so that the caches and the branch predictor cannot learn these ones.
 */
function timeSingly(queries: Query[], filler: Query[], answer: (query: Query) => unknown): number {
  const rounds = Array.from({ length: ROUNDS }, () => {
    filler.forEach(answer);
    let totalMs = 0;
    for (const query of shuffled(queries)) {
      const start = performance.now();
      answer(query);
      totalMs += performance.now() - start;
    }
    return (totalMs * 1000) / queries.length;
  });
  return rounds.sort((a, b) => a - b)[ROUNDS >> 1];
}

const SHARED_HEADINGS = ["Route µs", "Nearby route µs", "Prepare ms", "Kept MB", "Peak MB"];

async function measure(grid: Grid, navigator: Navigator, queries: Query[]): Promise<[number, string[]]> {
  const plan = ({ from, to }: Query): unknown => planRoute(navigator, from, to);
  const filler = randomQueries(navigator, queries.length * FILLER_PER_QUERY);
  const routeMicros = timeSingly(queries, filler, plan);
  const nearby = nearbyQueries(navigator, queries.length * NEARBY_PER_QUERY);
  const nearbyFiller = nearbyQueries(navigator, nearby.length * FILLER_PER_QUERY);
  const nearbyMicros = timeSingly(nearby, nearbyFiller, plan);
  const searchMicros = timeSingly(queries, filler, ({ from, to }) => navigator.search(from, to));
  const { ms, keptBytes, peakBytes } = await measurePreparation(grid);
  return [searchMicros, [routeMicros, nearbyMicros, ms, keptBytes / 1e6, peakBytes / 1e6].map(figure)];
}

function figure(value: number): string {
  return value.toLocaleString("en", { maximumSignificantDigits: value < 100 ? 2 : 3 });
}

function printRow(...cells: string[]): void {
  console.log(`| ${cells.join(" | ")} |`);
}

function printHeadings(...headings: string[]): void {
  printRow("Map", "Cells", ...headings);
  printRow("---", "---", ...headings.map(() => "---:"));
}

function geometricMean(values: number[]): number {
  return Math.exp(values.reduce((sum, value) => sum + Math.log(value), 0) / values.length);
}

async function compareWithRival(): Promise<void> {
  printHeadings("`pathfinding` µs", "Search µs", "Ratio", ...SHARED_HEADINGS);
  const rivalTimes: number[] = [];
  const searchTimes: number[] = [];
  for (const name of scenarioMaps(folder)) {
    const { grid, queries: rows } = await loadScenario(folder, name);
    const queries = shuffled(rows.filter((_, row) => row % ROW_STRIDE === ROW_STRIDE >> 1));
    const navigator = new Navigator(prepareNavigation(grid));
    const rival = timeRival(navigator, queries);
    const [micros, shared] = await measure(grid, navigator, queries);
    rivalTimes.push(rival.micros);
    searchTimes.push(micros);
    const comparison = [`${figure(rival.micros)} (${rival.finder})`, figure(micros), figure(rival.micros / micros)];
    printRow(name, `${grid.width}×${grid.height}`, ...comparison, ...shared);
  }
  const [rivalMean, searchMean] = [rivalTimes, searchTimes].map(geometricMean);
  const ratio = rivalMean / searchMean;
  const means = [figure(rivalMean), figure(searchMean), `**${figure(ratio)}**`];
  printRow("**Geometric mean**", "", ...means, ...SHARED_HEADINGS.map(() => ""));
  if (ratio < TARGET_RATIO) {
    console.error(`The search is ${figure(ratio)} times as fast as pathfinding; the target is ${TARGET_RATIO}.`);
    process.exitCode = 1;
  }
}

console.log(`${cpus()[0].model}, ${cpus().length} cores, Node ${process.versions.node}\n`);
if (existsSync(folder) && scenarioMaps(folder).length > 0) await compareWithRival();
else console.log(`The comparison is skipped: ${folder} holds no Moving AI maps with their .map.scen files.`);

console.log();
printHeadings("Search µs", ...SHARED_HEADINGS);
for (const { name, generate, queryCount = 100 } of GENERATED_MAPS) {
  const grid = generate();
  const navigator = new Navigator(prepareNavigation(grid));
  const [micros, shared] = await measure(grid, navigator, randomQueries(navigator, queryCount));
  printRow(name, `${grid.width}×${grid.height}`, figure(micros), ...shared);
}
