import type { Limits } from "../plan.ts";
import { FIGURES } from "./figures.ts";
import type { Report } from "./report.ts";

export interface Judgement {
  label: string;
  unit: string;
  value: number | undefined;
  limit: number | undefined;
  /** A limit on a figure that could not be measured is not met. */
  isMet: boolean;
  /** The same figure in the report that this one is compared with. */
  earlier: number | undefined;
}

/** One run of a search for the most players. */
export interface Trial {
  players: number;
  passed: boolean;
  latencyP99Ms: number;
  botsWereBottleneck: boolean;
}

/** A report and what was made of it. This is what `--json` prints. */
export interface Verdict extends Report {
  limits: Limits;
  passed: boolean;
  figures: Judgement[];
  search?: { mostPlayers: number; trials: Trial[] };
}

export function judge(report: Report, limits: Limits, earlier?: Report): Verdict {
  const figures = FIGURES.map(({ label, unit, limit: name, read }): Judgement => {
    const value = read(report);
    const limit = name && limits[name];
    const isMet = limit === undefined || (value !== undefined && value <= limit);
    return { label, unit, value, limit, isMet, earlier: earlier && read(earlier) };
  });
  const warnings = [...report.warnings, ...(earlier ? unlikeness(report, earlier) : [])];
  return {
    ...report,
    warnings,
    limits,
    passed: !report.wasInterrupted && figures.every(({ isMet }) => isMet),
    figures,
  };
}

function unlikeness(report: Report, earlier: Report): string[] {
  const unlike = (["scenario", "map", "players"] as const).filter((name) => report.plan[name] !== earlier.plan[name]);
  const facts = unlike.map((name) => `${name} ${earlier.plan[name] ?? "not named"}`);
  if (report.machine !== earlier.machine) facts.push(`machine ${earlier.machine}`);
  return facts.length > 0 ? [`The earlier report is of another load or machine: ${facts.join(", ")}.`] : [];
}
