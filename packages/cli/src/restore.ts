import { open } from "node:fs/promises";
import type { Command } from "commander";
import { listRows, type StoreOptions, storeCommand, storeOf } from "./backup-options.ts";

interface RestoreOptions extends StoreOptions {
  replace: boolean | undefined;
}

export function restoreCommand(): Command {
  return storeCommand("restore")
    .description("fill SQLite or PostgreSQL from a backup of either, while no server uses it")
    .argument("<file>", "what `surefoot backup` wrote, or - for standard input")
    .option("--replace", "discard what the store holds now")
    .action(restoreFrom);
}

async function restoreFrom(file: string, options: RestoreOptions): Promise<void> {
  const { restore, BackupFault } = await import("@surefoot/server/backup");
  const [input, name] =
    file === "-" ? [process.stdin, "standard input"] : [(await open(file)).createReadStream(), file];
  const contents = await restore(input, storeOf(options), { replace: options.replace ?? false })
    .catch((error: Error) => {
      throw error instanceof BackupFault ? new Error(`${name}: ${error.message}`) : error;
    })
    .finally(() => input.destroy());
  const report = `Restored the backup of ${contents.takenAt} to ${contents.store}${listRows(contents)}`;
  console.log(options.json ? JSON.stringify({ file, ...contents }) : report);
}
