import type { Limits } from "../plan.ts";
import type { Report } from "./report.ts";

/** A number by which runs are judged and compared. Less is better for each. */
interface Figure {
  label: string;
  unit: string;
  limit?: keyof Limits;
  /** Undefined if the run could not measure it. */
  read(report: Report): number | undefined;
}

const latency = (percentile: "p50" | "p99") => (report: Report) =>
  report.moves > report.unanswered ? report.moveLatencyMs[percentile] : undefined;

export const FIGURES: Figure[] = [
  { label: "Move latency, p50", unit: "ms", read: latency("p50") },
  { label: "Move latency, p99", unit: "ms", limit: "latencyMs", read: latency("p99") },
  { label: "Tick, p50", unit: "ms", read: ({ server }) => server?.tickMs.p50 },
  { label: "Tick, p99", unit: "ms", limit: "tickMs", read: ({ server }) => server?.tickMs.p99 },
  { label: "Server CPU", unit: "cores", limit: "cores", read: ({ server }) => server?.cpuCores },
  { label: "Server memory", unit: "MB", limit: "memoryMb", read: ({ server }) => server?.memoryMb },
  { label: "Sent to each player", unit: "B/s", limit: "bytes", read: (report) => report.bytesPerPlayerPerSecond },
  {
    label: "Failures",
    unit: "",
    limit: "failures",
    read: ({ failed, unanswered, errors }) => failed + unanswered + errors,
  },
];

/** Three significant figures, or the whole number if that is more. */
export function amount(value: number | undefined, unit = ""): string {
  if (value === undefined) return "not measured";
  const digits = Math.abs(value) >= 100 ? { maximumFractionDigits: 0 } : { maximumSignificantDigits: 3 };
  return `${value.toLocaleString("en", digits)} ${unit}`.trim();
}

export function percent(share: number, signDisplay: "auto" | "exceptZero" = "auto"): string {
  return share.toLocaleString("en", { style: "percent", maximumFractionDigits: 1, signDisplay });
}
