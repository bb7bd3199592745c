import { resolve } from "node:path";
import type { Contents, Store } from "@surefoot/server/backup";
import { Command } from "commander";
import { serveOptions } from "./serve-options.ts";

export interface StoreOptions {
  data: string;
  databaseUrl: string | undefined;
  json: boolean | undefined;
}

/** A command that finds the store as `serve` does, from the same options and variables. */
export function storeCommand(name: string): Command {
  const command = new Command(name).option("--json", "print JSON");
  for (const option of serveOptions()) {
    if (["data", "database-url"].includes(option.name())) command.addOption(option);
  }
  return command;
}

export const storeOf = ({ data, databaseUrl }: StoreOptions): Store => ({ dataFolder: resolve(data), databaseUrl });

export function listRows({ rows }: Contents): string {
  const lines = Object.entries(rows).map(
    ([table, count]) => `\n  ${table.replaceAll("_", " ")}: ${count.toLocaleString("en")}`,
  );
  return lines.join("");
}
