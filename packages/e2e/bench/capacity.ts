import { join } from "node:path";
import { parseArgs } from "node:util";
import { amount, percent, type Verdict } from "@surefoot/loadtest";
import { surefoot } from "../src/testing/game.ts";
import { measureBaseline } from "./baseline/measure.ts";

/** The baseline's load is the same in every second, and at 1,000 players each takes it several. */
const BASELINE_SECONDS = 10;

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: {
    seconds: { type: "string" },
    grids: { type: "string", default: join(import.meta.dirname, "../../../../shared/data/grids") },
  },
});

const onGrid = (map: string): string[] => ["--standard", `--maps=${values.grids}`, `--map=${map}`];

/** The arguments of `surefoot loadtest` for each load. */
const LOADS: Record<string, string[]> = {
  "roam-300": ["--standard", "--players=300"],
  "roam-1000": ["--standard"],
  "roam-2000": ["--standard", "--players=2000"],
  berlin: onGrid("Berlin_0_512"),
  maze: onGrid("maze512-8-0"),
  "crowd-300": ["--standard", "--scenario=crowd", "--players=300"],
  "crowd-1000": ["--standard", "--scenario=crowd"],
  fight: ["--scenario=fight", "--map=valley", "--players=300", "--seconds=60"],
  joining: ["--standard", "--ramp=9", "--seconds=10"],
  animals: ["--standard", "--animals=100000"],
  churn: ["--scenario=churn", "--map=valley", "--players=300", "--seconds=600", "--checkers=30"],
};
const WITH_BASELINE = ["roam-300", "roam-1000"];

async function measure(name: string): Promise<Verdict> {
  const options = [...LOADS[name], ...(values.seconds ? [`--seconds=${values.seconds}`] : [])];
  console.error(`${name}: surefoot loadtest ${options.join(" ")}`);
  const { stdout, stderr } = await surefoot("loadtest", ...options, "--json");
  if (stdout === "") throw new Error(stderr);
  return JSON.parse(stdout);
}

function printTable(rows: Record<string, string>[]): void {
  if (rows.length === 0) return;
  const titles = Object.keys(rows[0]);
  const lines = [titles, titles.map(() => "---"), ...rows.map(Object.values)];
  console.log(`${lines.map((cells) => `| ${cells.join(" | ")} |`).join("\n")}\n`);
}

function loadRow(name: string, verdict: Verdict): Record<string, string> {
  const server = verdict.server!;
  return {
    Load: name,
    "CPU, cores": amount(server.cpuCores),
    "Memory, MB": amount(server.memoryMb),
    "Tick p50 / p99, ms": `${amount(server.tickMs.p50)} / ${amount(server.tickMs.p99)}`,
    "Move p50 / p99, ms": `${amount(verdict.moveLatencyMs.p50)} / ${amount(verdict.moveLatencyMs.p99)}`,
    "B/s each": amount(verdict.bytesPerPlayerPerSecond),
    "Searches/s": amount(server.searchesPerSecond),
    Straight: percent(server.straightShare),
    "Decisions made": percent(server.decisions.made / server.decisions.due),
    Failures: amount(verdict.failed + verdict.unanswered + verdict.errors),
    "Bots' CPU": amount(verdict.bots.cpuCores),
  };
}

/** What a load is run for, where the table's columns do not show it. */
function remarks(name: string, verdicts: Map<string, Verdict>): string[] {
  const { ramp, joined, timeline, server, churn, stateChecks, warnings, problems } = verdicts.get(name)!;
  const found = [...warnings, ...Object.entries(problems).map(([problem, times]) => `${times} × ${problem}`)];
  if (name === "joining") {
    const tick = amount(ramp.tickMs?.p99, "ms");
    found.push(
      `${joined} joined in ${amount(ramp.seconds, "s")}, p99 ${amount(ramp.joinMs.p99, "ms")} each; tick p99 ${tick} meanwhile.`,
    );
  } else if (name === "animals") {
    const usual = verdicts.get("roam-1000")!.server!;
    found.push(
      `${amount(server!.cpuCores / usual.cpuCores)} times the CPU and ${amount(server!.memoryMb / usual.memoryMb)} times the memory of roam-1000.`,
    );
  } else if (name === "churn") {
    const memory = [1, 2, 3, 4, 5].map((fifth) =>
      amount(timeline[Math.ceil((timeline.length * fifth) / 5) - 1].memoryMb),
    );
    found.push(
      `${churn.joins} joins, ${churn.drops} drops, ${churn.portals} portal crossings, ${stateChecks} state checks; memory after each fifth: ${memory.join(", ")} MB.`,
    );
  }
  return found.map((remark) => `- ${name}: ${remark}`);
}

const asked = positionals.includes("all") ? Object.keys(LOADS) : positionals.length > 0 ? positionals : WITH_BASELINE;
const unknown = asked.find((name) => !Object.hasOwn(LOADS, name));
if (unknown) {
  console.error(`There is no load "${unknown}". Choose from: ${Object.keys(LOADS).join(", ")}, all.`);
  process.exit(1);
}

const verdicts = new Map<string, Verdict>();
const comparisons: Record<string, string>[] = [];
for (const name of new Set(asked.flatMap((name) => (name === "animals" ? ["roam-1000", name] : [name])))) {
  const verdict = await measure(name);
  verdicts.set(name, verdict);
  if (!WITH_BASELINE.includes(name) || !asked.includes(name)) continue;
  console.error(`${name}: the baseline`);
  const baseline = await measureBaseline(verdict.plan.players, Math.min(BASELINE_SECONDS, verdict.plan.seconds));
  const { cpuCores } = verdict.server!;
  comparisons.push({
    Players: amount(verdict.plan.players),
    "Baseline CPU, ms/s": amount(1000 * baseline.cpuCores),
    "Surefoot CPU, ms/s": amount(1000 * cpuCores),
    "CPU ratio": `1/${amount(baseline.cpuCores / cpuCores)}`,
    "Baseline B/s each": amount(baseline.bytesPerPlayerPerSecond),
    "Surefoot B/s each": amount(verdict.bytesPerPlayerPerSecond),
    "Bytes ratio": `1/${amount(baseline.bytesPerPlayerPerSecond / verdict.bytesPerPlayerPerSecond)}`,
  });
}

console.log(`${[...verdicts.values()][0].machine}\n`);
printTable(comparisons);
printTable(Array.from(verdicts, ([name, verdict]) => loadRow(name, verdict)));
for (const name of verdicts.keys()) for (const remark of remarks(name, verdicts)) console.log(remark);
