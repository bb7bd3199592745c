import { expect, test } from "vitest";
import { parseMetrics } from "./scrape.ts";
import { serverFigures } from "./server-figures.ts";

const scrapeOf = (atMs, cpu, [quick, middling, all], straight, searched) => ({
  atMs,
  series: parseMetrics(`# HELP process_cpu_seconds_total Time
process_cpu_seconds_total ${cpu}
surefoot_tick_seconds_bucket{le="0.01"} ${quick}
surefoot_tick_seconds_bucket{le="0.02"} ${middling}
surefoot_tick_seconds_bucket{le="+Inf"} ${all}
surefoot_tick_seconds_count ${all}
surefoot_tick_phase_seconds_total{phase="views"} ${all * 2e-3}
surefoot_routes_total{way="straight"} ${straight}
${searched ? `surefoot_routes_total{way="searched"} ${searched}` : ""}
`),
});

test("the figures leave out all that came before the first scrape", () => {
  const from = scrapeOf(5000, 30, [0, 0, 900], 1000, 0);
  const figures = serverFigures(from, scrapeOf(15_000, 34, [50, 200, 1100], 1300, 100), 0);
  expect(figures).toMatchObject({ cpuCores: 0.4, ticksPerSecond: 20, searchesPerSecond: 10, straightShare: 0.75 });
  expect(figures.tickMs.p50).toBeCloseTo(10 + (10 * (100 - 50)) / 150);
  expect(figures.tickMs.p99).toBeCloseTo(10 + (10 * (198 - 50)) / 150);
  expect(figures.phaseMs.views).toBeCloseTo(2);
});

test("ticks beyond every bucket read as the highest bound, and no ticks as none", () => {
  const from = scrapeOf(0, 0, [0, 0, 0], 0, 0);
  expect(serverFigures(from, scrapeOf(1000, 1, [0, 0, 3], 0, 0), 0).tickMs.p50).toBe(20);
  expect(serverFigures(from, { ...from, atMs: 1000 }, 0).tickMs).toEqual({ p50: 0, p99: 0, mean: 0 });
});
