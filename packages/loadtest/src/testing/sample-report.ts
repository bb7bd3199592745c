import type { Report } from "../report/report.ts";

const spread = { p50: 40, p90: 60, p99: 80, max: 120 };

export function sampleReport(changes: Partial<Report> = {}): Report {
  return {
    startedAt: "2026-01-01T00:00:00.000Z",
    url: "http://127.0.0.1:2567/",
    plan: {
      map: "valley",
      scenario: "roam",
      players: 100,
      seconds: 2,
      rampSeconds: 1,
      seed: 1,
      processes: 1,
      checkers: 5,
    },
    machine: "a machine",
    wasInterrupted: false,
    seconds: 2,
    joined: 100,
    failed: 0,
    errors: 0,
    moves: 100,
    unanswered: 0,
    superseded: 0,
    moveLatencyMs: spread,
    bytesPerPlayerPerSecond: 900,
    framesPerPlayerPerSecond: 11,
    outcomes: { ok: 100 },
    problems: {},
    stateChecks: 5,
    churn: { joins: 0, drops: 0, portals: 0 },
    ramp: { seconds: 1, joinMs: spread, tickMs: undefined },
    server: null,
    bots: { cpuCores: 0.03, busiestCores: 0.03, lagMs: spread, wereBottleneck: false },
    start: { grid: { width: 64, height: 64 }, rooms: ["one"], places: [[3, 4]] },
    warnings: [],
    timeline: [1, 2, 3].map((seconds) => ({
      seconds,
      online: 100,
      errors: 0,
      bytesPerPlayerPerSecond: 0,
      botCores: 0,
    })),
    ...changes,
  };
}
