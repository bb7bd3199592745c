import { networkInterfaces } from "node:os";
import { join, resolve } from "node:path";
import type { Settings } from "@surefoot/server";
import { Command } from "commander";
import { serveOptions } from "./serve-options.ts";
import { checkVariables } from "./serve-variables.ts";

type BuiltFolders = Pick<Settings, "publicFolder" | "worldsFolder">;

interface ServeOptions extends Omit<Settings, "dataFolder" | "mapsFolder" | "adminToken" | keyof BuiltFolders> {
  data: string;
  maps: string | undefined;
}

/** It has no option, as anyone on the machine can read a command line. */
const TOKEN_VARIABLE = "SUREFOOT_ADMIN_TOKEN";

export function serveCommand(folders: BuiltFolders): Command {
  const command = new Command("serve")
    .description("serve the game on one port")
    .addHelpText("after", `\n${TOKEN_VARIABLE} sets the admin token (default: one made and kept in the data folder).`)
    .action((options: ServeOptions) => {
      checkVariables([TOKEN_VARIABLE, ...command.options.flatMap(({ envVar }) => envVar ?? [])]);
      return serve(options, folders);
    });
  for (const option of serveOptions()) command.addOption(option);
  return command;
}

async function serve({ data, maps, ...options }: ServeOptions, folders: BuiltFolders): Promise<void> {
  const { startServer } = await import("@surefoot/server");
  const settings: Settings = {
    ...options,
    host: options.host || "127.0.0.1",
    dataFolder: resolve(data),
    mapsFolder: maps ? resolve(maps) : undefined,
    adminToken: process.env[TOKEN_VARIABLE]?.trim() || undefined,
    ...folders,
  };
  const server = await startServer(settings).catch((error: NodeJS.ErrnoException) => {
    throw new Error(whyNotListening(error, settings) ?? error.message);
  });
  console.log(greeting({ ...settings, port: server.port }));
  // A server that a load test forked is disconnected when that ends, however it ends.
  // The listeners stay: npx and pnpm pass Ctrl-C on, and that second signal must not cut the saving short.
  await new Promise((stop) => {
    for (const event of ["SIGINT", "SIGTERM", "disconnect"]) process.on(event, stop);
  });
  process.exit((await server.stop()) ? 0 : 1);
}

function whyNotListening(error: NodeJS.ErrnoException, { host, port }: Settings): string | undefined {
  const { syscall, code } = error;
  if (syscall === "listen" && code === "EADDRINUSE") return `Port ${port} is in use. Choose another with --port.`;
  if (syscall === "listen" && code === "EACCES")
    return `This user may not open port ${port}. Choose another with --port.`;
  const isHostAtFault = code === "EADDRNOTAVAIL" || ("hostname" in error && error.hostname === host);
  return isHostAtFault
    ? `--host ${host} is not an address of this machine. 0.0.0.0 stands for all of them.`
    : undefined;
}

function greeting({ host, port, dataFolder, adminToken, password }: Settings): string {
  const url = (address: string): string => `http://${address.includes(":") ? `[${address}]` : address}:${port}/`;
  const isEverywhere = host === "0.0.0.0" || host === "::";
  const isLocal = host === "localhost" || host === "::1" || host.startsWith("127.");
  const own = url(isEverywhere ? "127.0.0.1" : host);
  const lan = Object.values(isEverywhere ? networkInterfaces() : {})
    .flatMap((found) => found ?? [])
    .filter(({ family, internal }) => family === "IPv4" && !internal);
  return [
    `Surefoot is running at ${own}`,
    ...lan.map(({ address }) => `Other devices can join at ${url(address)}`),
    ...(isLocal ? ["To let other devices join, add --host 0.0.0.0"] : []),
    ...(password ? ["Players need the password"] : []),
    `The admin page is ${own}admin and its token is in ${adminToken ? TOKEN_VARIABLE : join(dataFolder, "admin-token")}`,
  ].join("\n");
}
