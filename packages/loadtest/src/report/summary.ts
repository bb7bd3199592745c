import {
  changeNote,
  conclusion,
  details,
  headline,
  largestFirst,
  limitNote,
  searchNote,
  trialNote,
} from "./details.ts";
import { amount } from "./figures.ts";
import type { Moment } from "./report.ts";
import type { Verdict } from "./verdict.ts";

function columns(rows: string[][]): string[] {
  const widths = rows[0]?.map((_, column) => Math.max(...rows.map((row) => row[column].length)));
  return rows.map((row) => `  ${row.map((cell, column) => cell.padEnd(widths[column])).join("  ")}`.trimEnd());
}

/** A verdict for the terminal. */
export function summary(verdict: Verdict): string {
  const { figures, server, search, problems, warnings } = verdict;
  const phases = largestFirst(server?.phaseMs ?? {}).map(([phase, ms]) => `${phase} ${ms.toFixed(2)}`);
  const blocks = [
    [headline(verdict)],
    columns(
      figures.map((figure) => [figure.label, amount(figure.value, figure.unit), changeNote(figure), limitNote(figure)]),
    ),
    columns([...details(verdict), ...(server ? [["Phases, ms", phases.join(", ")]] : [])]),
    columns(largestFirst(problems).map(([problem, times]) => [`${amount(times)} ×`, problem])),
    columns(search?.trials.map((trial) => [`${amount(trial.players)} players`, trialNote(trial)]) ?? []),
    warnings.map((warning) => `Note: ${warning}`),
    [search ? searchNote(search) : `${conclusion(verdict)}.`],
  ];
  // Some of these words came from the server, which must not steer the terminal.
  const text = blocks.filter((lines) => lines.length > 0).map((lines) => lines.join("\n"));
  return text.join("\n\n").replace(/[^\P{Cc}\n]/gu, "");
}

/** One line that says how a run is going. */
export function progress(moment: Moment, measuredSeconds: number | undefined): string {
  const facts: [string, number | undefined, string][] = [
    ["online", moment.online, ""],
    ["p99", moment.latencyP99Ms, "ms"],
    ["tick", moment.tickP99Ms, "ms"],
    ["cpu", moment.serverCores, ""],
    ["rss", moment.memoryMb, "MB"],
    ["failures", moment.errors || undefined, ""],
  ];
  const known = facts.filter(([, value]) => value !== undefined);
  const stage = measuredSeconds === undefined ? "joining" : `${Math.round(measuredSeconds)} s`;
  return [stage.padStart(7), ...known.map(([name, value, unit]) => `${name} ${amount(value, unit)}`)].join("  ");
}
