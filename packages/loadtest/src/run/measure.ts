import { setTimeout as sleep } from "node:timers/promises";
import { aborted } from "node:util";
import { sum } from "../bots/tally.ts";
import type { Target } from "../game-server.ts";
import type { Plan } from "../plan.ts";
import { type Moment, momentOf, type Report, reportOf } from "../report/report.ts";
import type { Crew } from "./crew.ts";
import { scrape } from "./scrape.ts";
import { type Sample, Stretch } from "./stretch.ts";

/** A long run is read less often than once a second, so that its timeline stays this short. */
const MOST_STEPS = 600;

export interface Watcher {
  target: Target;
  /** Ends the run early. What was measured until then is still reported. */
  signal: AbortSignal;
  onProgress(moment: Moment, measuredSeconds: number | undefined): void;
  onAllJoined(failed: number): void;
}

/** Takes the bots through the ramp, the measured window and their leaving, and reads them and the server throughout. */
export async function measure(
  plan: Plan,
  crew: Crew,
  { target, signal, onProgress, onAllJoined }: Watcher,
): Promise<Report> {
  const warnings = new Set<string>();
  const takeSample = async (): Promise<Sample> => {
    const [[readings, atMs], scraped] = await Promise.all([
      crew.ask("read").then((readings) => [readings, performance.now()] as const),
      target.token ? scrape(target).catch(() => undefined) : undefined,
    ]);
    if (target.token && !scraped)
      warnings.add("The server did not always answer for its metrics, so its figures have gaps.");
    return { atMs, readings, scrape: scraped };
  };
  const startedAt = new Date().toISOString();
  const stepMs = 1000 * Math.ceil(plan.seconds / MOST_STEPS);
  const timeline: Moment[] = [];
  await Promise.race([crew.ask("scout"), aborted(signal, crew)]);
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

  const ramp = await watch(crew.ask("ramp"), false);
  // A scout's join includes the room's start, which no later player waits for.
  for (const { tally } of first.readings) ramp.addAnswers({ ...tally, joinsMs: [] });
  signal.throwIfAborted();
  const { counts } = ramp.totals;
  const refusals = new Set(first.readings.flatMap(({ tally }) => Object.keys(tally.refusals)));
  if (counts.joined === 0) throw new Error(`No bot could join map ${plan.map}: ${[...refusals].join("; ")}`);
  onAllJoined(counts.failed);
  const ending = sleep(Math.max(0, last.atMs + 1000 * plan.seconds - performance.now()), undefined, { ref: false });
  const shares = (await crew.ask("whereabouts")).sort((a, b) => b.grid.width - a.grid.width);
  const rooms = [...new Set(shares.flatMap((share) => share.rooms))];
  const start = { grid: shares[0].grid, rooms, places: shares.flatMap(({ places }) => places) };
  const window = await watch(ending, true);

  await crew.ask("stop");
  // Answers to the window's last requests belong to it. The bytes that came meanwhile do not.
  for (const { tally } of await crew.ask("read")) {
    window.addAnswers({ ...tally, counts: { ...tally.counts, bytes: 0, frames: 0, playerSeconds: 0 } });
  }

  return reportOf({
    startedAt,
    url: target.url,
    wasInterrupted: signal.aborted,
    plan,
    ramp,
    window,
    start,
    warnings: [...warnings],
    timeline,
  });
}
