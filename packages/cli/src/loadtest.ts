import { SCENARIOS, type ScenarioName } from "@surefoot/loadtest/plan";
import { Command, InvalidArgumentError, Option } from "commander";
import { serveOptions, wholeNumber } from "./serve-options.ts";

export interface LoadtestOptions {
  map?: string;
  scenario: ScenarioName;
  players?: number;
  seconds?: number;
  ramp?: number;
  seed: number;
  processes?: number;
  checkers: number;
  standard?: true;
  search?: number | true;
  limitFailures: number;
  limitLatency?: number;
  limitTick?: number;
  limitCpu?: number;
  limitMemory?: number;
  limitBytes?: number;
  json?: true;
  html?: string;
  compare?: string;
  /** This and the rest are `serve`'s. */
  maps?: string;
  animals?: number;
  startMap?: string;
}

export interface BuiltFiles {
  commandFile: string;
  botFile: string;
}

const MOST_PLAYERS = 20_000;
const DAY_SECONDS = 86_400;

function numberBetween(least: number, most = Number.MAX_VALUE): (text: string) => number {
  return (text) => {
    if (text.trim() !== "" && Number(text) >= least && Number(text) <= most) return Number(text);
    const range = most === Number.MAX_VALUE ? `of ${least} or more` : `from ${least} to ${most}`;
    throw new InvalidArgumentError(`Expected a number ${range}.`);
  };
}

export function loadtestCommand(files: BuiltFiles): Command {
  const serveArguments: string[] = [];
  const command = new Command("loadtest")
    .description("put bots on a server, and report how it bears them")
    .argument("[url]", "the server; with none, one is started for the run")
    .optionsGroup("The load:")
    .option("--map <id>", "the map to play on (default: the starting map)")
    .addOption(new Option("--scenario <name>", "what the bots do").choices(SCENARIOS).default("roam"))
    .option("--players <number>", "how many bots (default: 100)", wholeNumber(1, MOST_PLAYERS))
    .option(
      "--seconds <seconds>",
      "how long to measure once all have joined (default: 30)",
      numberBetween(1, DAY_SECONDS),
    )
    .option("--ramp <seconds>", "how long joining takes (default: 100 join a second)", numberBetween(0, DAY_SECONDS))
    .option("--seed <number>", "seeds the bots' choices", wholeNumber(0, 2 ** 32 - 1), 1)
    .option("--processes <number>", "processes of bots (default: one per 2,000 bots)", wholeNumber(1, 64))
    .option("--checkers <number>", "bots that decode the whole state and check it", wholeNumber(0, MOST_PLAYERS), 5)
    .option("--standard", "1,000 players for 60 s among 10,000 animals on a generated 512×512 map")
    .option(
      "--search [most]",
      "find the most players that meet the limits, from --players",
      wholeNumber(1, MOST_PLAYERS),
    )
    .optionsGroup("Limits, past which the exit code is 2:")
    .option("--limit-failures <number>", "failed joins, unanswered moves and errors", numberBetween(0), 0)
    .option("--limit-latency <ms>", "p99 move latency (default with --search: 150)", numberBetween(0))
    .option("--limit-tick <ms>", "p99 tick", numberBetween(0))
    .option("--limit-cpu <cores>", "the server's CPU", numberBetween(0))
    .option("--limit-memory <MB>", "the server's resident memory", numberBetween(0))
    .option("--limit-bytes <number>", "bytes a second to each player", numberBetween(0))
    .optionsGroup("The report:")
    .option("--json", "print it as JSON")
    .option("--html <file>", "write it as one page, with charts")
    .option("--compare <file>", "an earlier report, JSON or HTML, to set beside it")
    .optionsGroup("Without a URL, serve's options (its port, data and database are its own unless given):")
    .addHelpText(
      "after",
      "\nWith a URL, set SUREFOOT_ADMIN_TOKEN to spread the bots out and get the server's own figures.",
    )
    .action(async (address: string | undefined, options: LoadtestOptions) => {
      const { loadtest } = await import("./loadtest-run.ts");
      await loadtest(address, options, { ...files, serveArguments });
    });
  for (const option of serveOptions()) {
    command.addOption(option.default(undefined));
    command.on(`option:${option.name()}`, (value: string | undefined) =>
      serveArguments.push(value ? `${option.long}=${value}` : `${option.long}${option.required ? "=" : ""}`),
    );
  }
  return command;
}
