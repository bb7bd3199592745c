import { InvalidArgumentError, Option } from "commander";

export function wholeNumber(least: number, most: number): (text: string) => number {
  return (text) => {
    if (/^\d+$/.test(text.trim()) && Number(text) >= least && Number(text) <= most) return Number(text);
    throw new InvalidArgumentError(`Expected a whole number from ${least} to ${most}.`);
  };
}

function itemsOf(list: string): string[] {
  return list.split(",").flatMap((item) => item.trim() || []);
}

function originOf(text: string): string {
  const url = URL.parse(text);
  if (url && /^https?:$/.test(url.protocol)) return url.origin;
  throw new InvalidArgumentError("Expected origins such as https://example.com, separated by commas.");
}

/** An option that `SUREFOOT_ITS_NAME` can set as well. */
function setting(flags: string, description: string): Option {
  const option = new Option(flags, description);
  const variable = `SUREFOOT_${option.name().toUpperCase().replaceAll("-", "_")}`;
  // Compose passes a variable that nobody set as an empty one.
  if (process.env[variable] === "") delete process.env[variable];
  return option.env(variable);
}

/** The options of `serve`, which `loadtest` passes on to a server of its own. */
export function serveOptions(): Option[] {
  return [
    setting("--host <address>", "the address to listen on; 0.0.0.0 admits other devices").default("127.0.0.1"),
    setting("--port <number>", "the port to listen on").argParser(wholeNumber(0, 65_535)).default(2567),
    setting("--data <folder>", "where the server keeps what it stores").default("data"),
    setting("--maps <folder>", "your own maps; each is a room beside the shipped ones"),
    setting("--animals <number>", "harmless wanderers in each of your maps").argParser(wholeNumber(0, 200_000)),
    setting("--start-map <id>", "where new heroes start").default("valley"),
    setting("--listed <ids>", "the maps on the title screen, separated by commas (default: all)").argParser(itemsOf),
    setting("--max-players <number>", "players in one room").argParser(wholeNumber(1, 10_000)).default(2000),
    setting("--copies <number>", "copies of one map that a process may run, each opened when the others are full")
      .argParser(wholeNumber(1, 100))
      .default(1),
    setting("--max-private-rooms <number>", "parties' private copies of maps that may run at once")
      .argParser(wholeNumber(0, 10_000))
      .default(40),
    setting("--trust-proxy <addresses>", "proxies whose X-Forwarded-For is believed: addresses, subnets or loopback"),
    setting("--password <text>", "what players must type to get in (default: none)"),
    setting("--allowed-origins <origins>", "other sites whose pages may open sockets, separated by commas").argParser(
      (text) => itemsOf(text).map(originOf),
    ),
    setting("--database-url <url>", "PostgreSQL, in place of SQLite in the data folder"),
    setting("--redis-url <url>", "Redis, which makes this process one of a cluster"),
    setting("--node <name>", "this process's name in a cluster"),
    setting("--log-level <level>", "what to log").choices(["debug", "info", "warn", "error", "silent"]).default("info"),
  ];
}
