import { randomUUID } from "node:crypto";
import { setTimeout as sleep } from "node:timers/promises";
import type { MapListing } from "@surefoot/protocol";
import { sum } from "../bots/tally.ts";
import { call, getJson, Refused, type Target } from "../game-server.ts";
import type { Plan } from "../plan.ts";
import { type Moment, momentOf, type Report, reportOf } from "../report/report.ts";
import { BotChild } from "./bot-child.ts";
import { scrape } from "./scrape.ts";
import { type Sample, Stretch } from "./stretch.ts";

/** A long run is read less often than once a second, so that its timeline stays this short. */
const MOST_STEPS = 600;

export interface RunSetting {
  target: Target;
  /** The built `bot-process.ts`. */
  botFile: string;
  /** Ends the run early. What was measured until then is still reported. */
  signal: AbortSignal;
  onProgress(moment: Moment, measuredSeconds: number | undefined): void;
  onAllJoined(failed: number): void;
}

/** Puts a plan's load on a server, measures it, and removes the bots' heroes. */
export async function runLoad(wanted: Plan, setting: RunSetting): Promise<Report> {
  const { target, botFile } = setting;
  const maps = await greet(target);
  const plan = { ...wanted, map: wanted.map ?? maps[0]?.id, processes: Math.min(wanted.processes, wanted.players) };
  const run = randomUUID();
  const warnings: string[] = [];
  if (!target.token) {
    warnings.push(
      "Without the admin token the bots start together at the spawn, the server's figures are unknown, and the bots' heroes stay stored.",
    );
  }
  const children = Array.from(
    { length: plan.processes },
    (_, share) => new BotChild(botFile, { target, plan, run, share }),
  );
  let report: Report | undefined;
  try {
    report = await measure(plan, children, setting, warnings);
    return report;
  } finally {
    for (const child of children) child.end();
    if (target.token) {
      await call(target, `api/admin/bots/${run}`, { method: "DELETE" }).catch((error: Error) =>
        report?.warnings.push(`The bots' heroes were not deleted (${error.message}). Their run is ${run}.`),
      );
    }
  }
}

/** Makes sure that there is a server, and that it takes the token, before any load is put on it. */
async function greet(target: Target): Promise<MapListing[]> {
  try {
    const maps = await getJson<MapListing[]>({ ...target, token: undefined }, "api/maps");
    if (!Array.isArray(maps)) throw new Error("it lists no maps");
    if (target.token) await scrape(target);
    return maps;
  } catch (error) {
    const isToken = error instanceof Refused && error.status === 401 && target.token;
    if (isToken) throw new Error(`${target.url} does not accept the token in SUREFOOT_ADMIN_TOKEN.`);
    throw new Error(`No Surefoot server answers at ${target.url}: ${(error as Error).message}`);
  }
}

async function measure(
  plan: Plan,
  children: BotChild[],
  { target, signal, onProgress, onAllJoined }: RunSetting,
  warnings: string[],
): Promise<Report> {
  const askAll = <Call extends Parameters<BotChild["ask"]>[0]>(name: Call) =>
    Promise.all(children.map((child) => child.ask(name)));
  const takeSample = async (): Promise<Sample> => {
    const [[readings, atMs], scraped] = await Promise.all([
      askAll("read").then((readings) => [readings, performance.now()] as const),
      target.token ? scrape(target).catch(() => undefined) : undefined,
    ]);
    return { atMs, readings, scrape: scraped };
  };
  const startedAt = new Date().toISOString();
  const stepMs = 1000 * Math.ceil(plan.seconds / MOST_STEPS);
  const timeline: Moment[] = [];
  const first = await takeSample();
  let last = first;

  /** Samples at each step until `ending` settles, and once more then. */
  const watch = async (ending: Promise<unknown>, isMeasured: boolean): Promise<Stretch> => {
    const stretch = new Stretch(last);
    for (let isOver = false; !isOver; ) {
      const step = sleep(Math.max(0, last.atMs + stepMs - performance.now()), false, { signal, ref: false });
      isOver = await Promise.race([ending.then(() => true), step.catch(() => true)]);
      const sample = await takeSample();
      stretch.add(sample);
      // A sliver of a step would only put noise into the charts.
      if (sample.atMs - last.atMs > stepMs / 2) {
        const online = sum(sample.readings.map((reading) => reading.online));
        const moment = momentOf(new Stretch(last).add(sample), (sample.atMs - first.atMs) / 1000, online);
        timeline.push(moment);
        onProgress(moment, isMeasured ? stretch.seconds : undefined);
      }
      last = sample;
    }
    return stretch;
  };

  const ramp = await watch(askAll("ramp"), false);
  signal.throwIfAborted();
  const { counts, refusals } = ramp.totals;
  if (counts.joined === 0) throw new Error(`No bot could join map ${plan.map}: ${Object.keys(refusals).join("; ")}`);
  onAllJoined(counts.failed);
  const ending = sleep(Math.max(0, last.atMs + 1000 * plan.seconds - performance.now()), undefined, { ref: false });
  const shares = (await askAll("whereabouts")).sort((a, b) => b.grid.width - a.grid.width);
  const start = { grid: shares[0].grid, places: shares.flatMap(({ places }) => places) };
  const window = await watch(ending, true);

  await askAll("stop");
  // Answers to the window's last requests belong to it. The bytes that came meanwhile do not.
  for (const { tally } of await askAll("read")) {
    window.addAnswers({ ...tally, counts: { ...tally.counts, bytes: 0, frames: 0, playerSeconds: 0 } });
  }
  if (signal.aborted) warnings.push("The run was interrupted.");
  return reportOf({ startedAt, url: target.url, plan, ramp, window, start, warnings, timeline });
}
