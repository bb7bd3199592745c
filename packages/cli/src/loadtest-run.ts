import { statSync } from "node:fs";
import { access, constants, writeFile } from "node:fs/promises";
import { dirname } from "node:path";
import {
  htmlReport,
  judge,
  progress,
  readEarlier,
  runLoad,
  searchCapacity,
  summary,
  type Target,
  targetAt,
  type Verdict,
  type Watcher,
} from "@surefoot/loadtest";
import type { Limits, Plan } from "@surefoot/loadtest/plan";
import type { BuiltFiles, LoadtestOptions } from "./loadtest.ts";
import { SettingsRefused, STANDARD_MAP_ID, withOwnServer } from "./loadtest-server.ts";

const USUAL = { players: 100, seconds: 30 };
const STANDARD = { players: 1000, seconds: 60, animals: 10_000 };
const SEARCH = { latencyMs: 150, mostPlayers: 10_000 };
const JOINS_PER_SECOND = 100;
const BOTS_PER_PROCESS = 2000;
/** Where a line cannot be redrawn, as in a log, progress is written this seldom. */
const LOG_EVERY_STEPS = 5;
const EXIT_CODES = { badInput: 1, limitMissed: 2, interrupted: 130 };

export async function loadtest(
  address: string | undefined,
  options: LoadtestOptions,
  { commandFile, botFile, serveArguments }: BuiltFiles & { serveArguments: string[] },
): Promise<void> {
  const [ownOnly] = options.standard ? ["--standard"] : serveArguments;
  if (address !== undefined && ownOnly) {
    throw new Error(`${ownOnly.split("=")[0]} sets up a server of the test's own, so it cannot go with a URL.`);
  }
  const given = address === undefined ? undefined : givenTarget(address);
  const earlier = options.compare === undefined ? undefined : await readEarlier(options.compare);
  if (options.html !== undefined) await checkWritable(options.html);

  const interruption = new AbortController();
  const { signal } = interruption;
  for (const name of ["SIGINT", "SIGTERM", "SIGHUP"]) process.on(name, () => interruption.abort());
  // A closed terminal must not cut the cleaning up short.
  process.stderr.on("error", () => {});
  const hasStandardMap = options.standard === true && !options.maps;
  if (
    address === undefined &&
    (options.animals || options.standard) &&
    !hasStandardMap &&
    !(options.maps && (options.map ?? options.startMap))
  ) {
    console.error("Only maps under --maps are stocked with animals: name one with --map, or use --standard alone.");
  }
  const stock = options.standard ? [`--animals=${STANDARD.animals}`] : [];
  const own = { commandFile, serveArguments: [...stock, ...serveArguments], hasStandardMap, signal };

  const trial = async (players: number): Promise<Verdict> => {
    const plan = planOf(options, players, hasStandardMap ? STANDARD_MAP_ID : linkedMap(address));
    const run = (target: Target): ReturnType<typeof runLoad> =>
      runLoad(plan, botFile, { target, signal, ...narrator() });
    if (options.search) console.error(`trying ${players} players`);
    return judge(await (given ? run(given) : withOwnServer(own, run)).finally(eraseLine), limitsOf(options), earlier);
  };
  const first = options.players ?? (options.standard ? STANDARD : USUAL).players;
  const most = options.search === true ? SEARCH.mostPlayers : options.search;
  const verdict = await (most ? searchCapacity({ first, most }, trial, signal) : trial(first)).catch((error) => {
    if (signal.aborted) console.error("Interrupted before anything was measured.");
    else if (!(error instanceof SettingsRefused)) throw error;
  });

  if (verdict) console.log(options.json ? JSON.stringify(verdict) : summary(verdict));
  if (verdict && options.html !== undefined) await writeFile(options.html, htmlReport(verdict));
  if (signal.aborted) process.exitCode = EXIT_CODES.interrupted;
  else if (!verdict) process.exitCode = EXIT_CODES.badInput;
  else if (!verdict.passed) process.exitCode = EXIT_CODES.limitMissed;
}

/** Before the run, so that a long one does not end with nowhere to put its report. */
async function checkWritable(file: string): Promise<void> {
  if (statSync(file, { throwIfNoEntry: false })?.isDirectory()) throw new Error(`${file}: is a folder, not a file.`);
  await access(dirname(file), constants.W_OK).catch(() => {
    throw new Error(`${file}: its folder does not exist or cannot be written.`);
  });
}

/** A link copied from the browser names its map. */
function linkedMap(address: string | undefined): string | undefined {
  return new URLSearchParams(address?.split(/[?#]/)[1]).get("map") ?? undefined;
}

function givenTarget(address: string): Target {
  const token = process.env.SUREFOOT_ADMIN_TOKEN?.trim() || undefined;
  const target = targetAt(address, token);
  if (token && !target.token) console.error("The admin token is not sent: this address is neither HTTPS nor loopback.");
  return target;
}

function planOf(options: LoadtestOptions, players: number, usualMap: string | undefined): Plan {
  return {
    map: options.map ?? usualMap,
    scenario: options.scenario,
    players,
    seconds: options.seconds ?? (options.standard ? STANDARD : USUAL).seconds,
    rampSeconds: options.ramp ?? players / JOINS_PER_SECOND,
    seed: options.seed,
    processes: options.processes ?? Math.ceil(players / BOTS_PER_PROCESS),
    checkers: options.checkers,
  };
}

function limitsOf(options: LoadtestOptions): Limits {
  return {
    failures: options.limitFailures,
    latencyMs: options.limitLatency ?? (options.search ? SEARCH.latencyMs : undefined),
    tickMs: options.limitTick,
    cores: options.limitCpu,
    memoryMb: options.limitMemory,
    bytes: options.limitBytes,
  };
}

function eraseLine(): void {
  if (process.stderr.isTTY) process.stderr.write("\r\x1b[K");
}

function narrator(): Pick<Watcher, "onProgress" | "onAllJoined"> {
  let steps = 0;
  return {
    onProgress(moment, measuredSeconds) {
      const line = progress(moment, measuredSeconds);
      eraseLine();
      if (process.stderr.isTTY) process.stderr.write(line.slice(0, process.stderr.columns - 1));
      else if (++steps % LOG_EVERY_STEPS === 0) console.error(line);
    },
    onAllJoined(failed) {
      eraseLine();
      console.error(failed > 0 ? `all joined but for ${failed} that failed` : "all joined");
    },
  };
}
