import type { Counts } from "../bots/tally.ts";
import { amount, percent } from "./figures.ts";
import type { Report } from "./report.ts";
import type { Judgement, Trial, Verdict } from "./verdict.ts";

/* The words that the summary and the HTML report share. */

export function headline({ plan, joined, seconds }: Report): string {
  return `${amount(joined)} ${joined === 1 ? "player" : "players"}, ${plan.scenario} on ${plan.map} for ${Math.round(seconds)} s`;
}

export function conclusion({ wasInterrupted, passed }: Verdict): string {
  return wasInterrupted ? "Interrupted" : passed ? "Passed" : "Failed";
}

export function limitNote({ limit, unit, isMet }: Judgement): string {
  return limit === undefined ? "" : `${isMet ? "within" : "MISSED"} the limit of ${amount(limit, unit)}`;
}

export function changeNote({ value, earlier, unit }: Judgement): string {
  if (earlier === undefined) return "";
  const change = value !== undefined && earlier > 0 ? ` (${percent(value / earlier - 1, "exceptZero")})` : "";
  return `was ${amount(earlier, unit)}${change}`;
}

export function trialNote({ passed, latencyP99Ms, botsWereBottleneck }: Trial): string {
  const excuse = botsWereBottleneck ? ", with the bots as the bottleneck" : "";
  return `${passed ? "passed" : "failed"} at p99 ${amount(latencyP99Ms, "ms")}${excuse}`;
}

export function searchNote({ mostPlayers, trials }: NonNullable<Verdict["search"]>): string {
  if (mostPlayers === 0) return "No number of players met the limits.";
  const most = `${amount(mostPlayers)} players meet the limits`;
  return trials.every(({ passed }) => passed) ? `${most}, and the search went no higher.` : `${most}.`;
}

export function largestFirst(counts: Counts): [string, number][] {
  return Object.entries(counts).sort(([, a], [, b]) => b - a);
}

export function details(report: Report): [label: string, text: string][] {
  const { plan, ramp, churn, server, bots, moveLatencyMs } = report;
  const list = (counts: Counts): string =>
    largestFirst(counts)
      .map(([name, value]) => `${name} ${amount(value)}`)
      .join(", ");
  const rampTick = ramp.tickMs ? `, tick p99 ${amount(ramp.tickMs.p99, "ms")} meanwhile` : "";
  const rows: ([string, string | false] | null)[] = [
    [
      "Joining",
      `${amount(report.joined)} joined and ${amount(report.failed)} failed in ${amount(ramp.seconds, "s")}; p99 ${amount(ramp.joinMs.p99, "ms")} each${rampTick}`,
    ],
    [
      "Moves",
      `${amount(report.moves)} sent, ${amount(report.unanswered)} unanswered, ${amount(report.superseded)} superseded; the slowest took ${amount(moveLatencyMs.max, "ms")}`,
    ],
    ["Outcomes", list(report.outcomes)],
    [
      "Churn",
      churn.joins > 0 &&
        `${amount(churn.joins)} joins, ${amount(churn.drops)} drops, ${amount(churn.portals)} portal crossings`,
    ],
    ["Messages", `${amount(report.framesPerPlayerPerSecond)} a second to each player`],
    ["State checks", `${amount(report.stateChecks)} by ${Math.min(plan.checkers, plan.players)} of the bots`],
    ["Heroes", report.heroesDeleted !== undefined && `${amount(report.heroesDeleted)} deleted after the run`],
    server && [
      "Routes",
      `${amount(server.searchesPerSecond)} searches a second; ${percent(server.straightShare)} were straight lines`,
    ],
    server && [
      "Decisions",
      server.decisions.due > 0 &&
        `${amount(server.decisions.made)} made of ${amount(server.decisions.due)} due (${percent(server.decisions.made / server.decisions.due)})`,
    ],
    server && [
      "Ticks",
      `${amount(server.ticksPerSecond)} a second, ${amount(server.tickMs.mean, "ms")} each on average`,
    ],
    [
      "Bots",
      `${amount(bots.cpuCores, "cores")} in ${plan.processes} ${plan.processes === 1 ? "process" : "processes"}; p99 ${amount(bots.lagMs.p99, "ms")} late in sending`,
    ],
  ];
  return rows.filter((row): row is [string, string] => Boolean(row?.[1]));
}
