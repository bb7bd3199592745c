import { once } from "node:events";
import { networkInterfaces } from "node:os";
import { resolve } from "node:path";
import type { Settings } from "@surefoot/server";
import { Command } from "commander";
import { serveOptions } from "./serve-options.ts";

interface ServeOptions extends Omit<Settings, "dataFolder" | "mapsFolder" | "adminToken" | keyof BuiltFolders> {
  data: string;
  maps: string | undefined;
}

type BuiltFolders = Pick<Settings, "publicFolder" | "worldsFolder">;

export function serveCommand(folders: BuiltFolders): Command {
  const command = new Command("serve")
    .description("serve the game on one port")
    .action((options: ServeOptions) => serve(options, folders));
  for (const option of serveOptions()) command.addOption(option);
  return command;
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
  // A server that a load test forked is disconnected when that ends, however it ends.
  await Promise.race(["SIGINT", "SIGTERM", "disconnect"].map((event) => once(process, event)));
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
