import { once } from "node:events";
import { networkInterfaces } from "node:os";
import { resolve } from "node:path";
import type { Settings } from "@surefoot/server";
import { Command, InvalidArgumentError, Option } from "commander";

interface ServeOptions
  extends Pick<Settings, "host" | "port" | "animals" | "startMap" | "listed" | "maxPlayers" | "logLevel"> {
  data: string;
  maps: string | undefined;
}

type BuiltFolders = Pick<Settings, "publicFolder" | "worldsFolder">;

function wholeNumber(least: number, most: number): (text: string) => number {
  return (text) => {
    if (/^\d+$/.test(text.trim()) && Number(text) >= least && Number(text) <= most) return Number(text);
    throw new InvalidArgumentError(`Expected a whole number from ${least} to ${most}.`);
  };
}

/** An option that `SUREFOOT_ITS_NAME` can set as well. */
function setting(flags: string, description: string): Option {
  const option = new Option(flags, description);
  return option.env(`SUREFOOT_${option.name().toUpperCase().replaceAll("-", "_")}`);
}

export function serveCommand(folders: BuiltFolders): Command {
  return new Command("serve")
    .description("serve the game on one port")
    .addOption(
      setting("--host <address>", "the address to listen on; 0.0.0.0 admits other devices").default("127.0.0.1"),
    )
    .addOption(setting("--port <number>", "the port to listen on").argParser(wholeNumber(0, 65_535)).default(2567))
    .addOption(setting("--data <folder>", "where the server keeps what it stores").default("data"))
    .addOption(setting("--maps <folder>", "your own maps; each is a room beside the shipped ones"))
    .addOption(
      setting("--animals <number>", "harmless wanderers in each of your maps").argParser(wholeNumber(0, 200_000)),
    )
    .addOption(setting("--start-map <id>", "where new heroes start").default("valley"))
    .addOption(
      setting("--listed <ids>", "the maps on the title screen, separated by commas (default: all)").argParser((ids) =>
        ids.split(",").map((id) => id.trim()),
      ),
    )
    .addOption(setting("--max-players <number>", "players in one room").argParser(wholeNumber(1, 10_000)).default(2000))
    .addOption(
      setting("--log-level <level>", "what to log")
        .choices(["debug", "info", "warn", "error", "silent"])
        .default("info"),
    )
    .action((options: ServeOptions) => serve(options, folders));
}

async function serve({ data, maps, ...options }: ServeOptions, folders: BuiltFolders): Promise<void> {
  const { startServer } = await import("@surefoot/server");
  const server = await startServer({
    ...options,
    host: options.host || "127.0.0.1",
    dataFolder: resolve(data),
    mapsFolder: maps ? resolve(maps) : undefined,
    adminToken: process.env.SUREFOOT_ADMIN_TOKEN || undefined,
    ...folders,
  }).catch((error: NodeJS.ErrnoException) => {
    throw error.code === "EADDRINUSE"
      ? new Error(`Port ${options.port} is in use. Choose another with --port.`)
      : error;
  });
  console.log(greeting(options.host || "127.0.0.1", server.port));
  await Promise.race([once(process, "SIGINT"), once(process, "SIGTERM")]);
  await server.stop();
  process.exit(0);
}

function greeting(host: string, port: number): string {
  const url = (address: string): string => `http://${address.includes(":") ? `[${address}]` : address}:${port}/`;
  if (host !== "0.0.0.0" && host !== "::") {
    const local = host === "localhost" || host === "::1" || host.startsWith("127.");
    return `Surefoot is running at ${url(host)}${local ? "\nTo let other devices join, add --host 0.0.0.0" : ""}`;
  }
  const addresses = Object.values(networkInterfaces()).flatMap((found) => found ?? []);
  const lan = addresses.filter(({ family, internal }) => family === "IPv4" && !internal);
  return [
    `Surefoot is running at ${url("127.0.0.1")}`,
    ...lan.map(({ address }) => `Other devices can join at ${url(address)}`),
  ].join("\n");
}
