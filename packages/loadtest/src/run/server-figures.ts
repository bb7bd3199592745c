import { Interval, type Scrape } from "./scrape.ts";

const TICKS = "surefoot_tick_seconds";

export interface ServerFigures {
  /** Of the whole process, workers included: 1 is one core kept busy. */
  cpuCores: number;
  /** Resident, and the most that any reading showed. */
  memoryMb: number;
  tickMs: { p50: number; p99: number; mean: number };
  ticksPerSecond: number;
  /** The mean time that each phase takes of one tick. */
  phaseMs: Record<string, number>;
  searchesPerSecond: number;
  /** The share of routes that were a straight line, and so needed no search. */
  straightShare: number;
  decisions: { made: number; due: number };
}

export function memoryMbOf({ series }: Scrape): number {
  return (series.get("process_resident_memory_bytes") ?? 0) / 1e6;
}

export function serverFigures(from: Scrape, to: Scrape, memoryMb: number): ServerFigures {
  const interval = new Interval(from, to);
  const ticks = interval.rise(`${TICKS}_count`);
  const msPerTick = (seconds: number): number => (ticks > 0 ? (1000 * seconds) / ticks : 0);
  const phases = Object.entries(interval.risesBy("surefoot_tick_phase_seconds_total", "phase"));
  const { straight = 0, searched = 0 } = interval.risesBy("surefoot_routes_total", "way");
  return {
    cpuCores: interval.rise("process_cpu_seconds_total") / interval.seconds,
    memoryMb,
    tickMs: {
      p50: 1000 * interval.quantile(TICKS, 0.5),
      p99: 1000 * interval.quantile(TICKS, 0.99),
      mean: msPerTick(interval.rise(`${TICKS}_sum`)),
    },
    ticksPerSecond: ticks / interval.seconds,
    phaseMs: Object.fromEntries(phases.map(([phase, seconds]) => [phase, msPerTick(seconds)])),
    searchesPerSecond: searched / interval.seconds,
    straightShare: straight / Math.max(1, straight + searched),
    decisions: { made: interval.rise("surefoot_decisions_total"), due: interval.rise("surefoot_decisions_due_total") },
  };
}
