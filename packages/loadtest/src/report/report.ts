import { availableParallelism, cpus, totalmem } from "node:os";
import { addCounts, type Counts, sum } from "../bots/tally.ts";
import type { Whereabouts } from "../bots/troop.ts";
import type { Plan } from "../plan.ts";
import type { ServerFigures } from "../run/server-figures.ts";
import type { Percentiles } from "../run/spread.ts";
import type { Stretch } from "../run/stretch.ts";
import { warningsAbout } from "./warnings.ts";

/** Bots this late, or a process of them this busy, would add to the latency that they report. */
const MOST_LAG_MS = 25;
const MOST_CORES_EACH = 0.85;

/** One step of the timeline. A figure is absent where there was nothing to measure. */
export interface Moment {
  /** From the start of the ramp. */
  seconds: number;
  online: number;
  errors: number;
  latencyP50Ms?: number;
  latencyP99Ms?: number;
  bytesPerPlayerPerSecond: number;
  botCores: number;
  serverCores?: number;
  memoryMb?: number;
  tickP50Ms?: number;
  tickP99Ms?: number;
}

/** The figures of one run. Failures count from its start; all else is of the measured window, unless it says so. */
export interface Report {
  startedAt: string;
  url: string;
  plan: Plan;
  /** The machine that the bots ran on. */
  machine: string;
  wasInterrupted: boolean;
  /** As measured. */
  seconds: number;
  joined: number;
  failed: number;
  errors: number;
  /** Requests of every kind that were answered or given up on. */
  moves: number;
  unanswered: number;
  /** Answered only by the answer to a later request. */
  superseded: number;
  moveLatencyMs: Percentiles;
  bytesPerPlayerPerSecond: number;
  framesPerPlayerPerSecond: number;
  outcomes: Counts;
  /** Each error and each reason for a failed join, with how often it came. */
  problems: Counts;
  stateChecks: number;
  churn: { joins: number; drops: number; portals: number };
  ramp: { seconds: number; joinMs: Percentiles; tickMs: ServerFigures["tickMs"] | undefined };
  server: ServerFigures | null;
  bots: { cpuCores: number; busiestCores: number; lagMs: Percentiles; wereBottleneck: boolean };
  /** Where the bots were when the measurement began. */
  start: Whereabouts;
  /** Of the bots' heroes, after the run. That takes the token. */
  heroesDeleted?: number;
  warnings: string[];
  timeline: Moment[];
}

export function momentOf(step: Stretch, seconds: number, online: number): Moment {
  const { server, latencies, totals } = step;
  const latency = latencies.count > 0 ? latencies.percentiles() : undefined;
  return {
    seconds,
    online,
    errors: sum(Object.values(totals.errors)) + totals.counts.failed + totals.counts.unanswered,
    latencyP50Ms: latency?.p50,
    latencyP99Ms: latency?.p99,
    bytesPerPlayerPerSecond: step.perPlayerSecond("bytes"),
    botCores: step.botCores.all,
    serverCores: server?.cpuCores,
    memoryMb: server?.memoryMb,
    tickP50Ms: server?.tickMs.p50,
    tickP99Ms: server?.tickMs.p99,
  };
}

export interface Findings
  extends Pick<Report, "startedAt" | "url" | "plan" | "wasInterrupted" | "start" | "warnings" | "timeline"> {
  ramp: Stretch;
  window: Stretch;
}

export function reportOf({ ramp, window, start, warnings, timeline, ...run }: Findings): Report {
  const whole = { counts: { ...ramp.totals.counts }, errors: { ...ramp.totals.errors } };
  addCounts(whole.counts, window.totals.counts);
  addCounts(whole.errors, window.totals.errors);
  const refusals = Object.entries(ramp.totals.refusals).map(([reason, times]) => [`could not join: ${reason}`, times]);
  const { counts, outcomes } = window.totals;
  const lagMs = window.lags.percentiles();
  const wereBottleneck = lagMs.p99 > MOST_LAG_MS || window.botCores.busiest > MOST_CORES_EACH;
  const report = {
    ...run,
    machine: `${availableParallelism()} × ${cpus()[0]?.model.trim()}, ${Math.round(totalmem() / 2 ** 30)} GB, Node ${process.versions.node}`,
    seconds: window.seconds,
    joined: whole.counts.joined,
    failed: whole.counts.failed,
    errors: sum(Object.values(whole.errors)),
    moves: window.latencies.count + counts.unanswered,
    unanswered: whole.counts.unanswered,
    superseded: counts.superseded,
    moveLatencyMs: window.latencies.percentiles(),
    bytesPerPlayerPerSecond: window.perPlayerSecond("bytes"),
    framesPerPlayerPerSecond: window.perPlayerSecond("frames"),
    outcomes,
    problems: { ...Object.fromEntries(refusals), ...whole.errors },
    stateChecks: whole.counts.checks,
    churn: { joins: window.joins.count, drops: counts.drops, portals: counts.portals },
    ramp: { seconds: ramp.seconds, joinMs: ramp.joins.percentiles(), tickMs: ramp.server?.tickMs },
    server: window.server ?? null,
    bots: { cpuCores: window.botCores.all, busiestCores: window.botCores.busiest, lagMs, wereBottleneck },
    start,
    timeline,
  };
  return { ...report, warnings: [...warnings, ...warningsAbout(report)] };
}
