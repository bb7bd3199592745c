import { existsSync, rmSync, statSync } from "node:fs";
import { open, rename } from "node:fs/promises";
import { constants } from "node:os";
import { join } from "node:path";
import { promisify } from "node:util";
import type { Contents, Output } from "@surefoot/server/backup";
import type { Command } from "commander";
import { listRows, type StoreOptions, storeCommand, storeOf } from "./backup-options.ts";

interface BackupOptions extends StoreOptions {
  overwrite: boolean | undefined;
}

export function backupCommand(): Command {
  return storeCommand("backup")
    .description("write heroes, scores, published maps and bans to one file, even while the server runs")
    .argument("[file]", "the file to write, a folder for a dated file, or - for standard output", ".")
    .option("--overwrite", "replace the file if it exists")
    .action(backup);
}

const toStandardOutput: Output = promisify(process.stdout.write.bind(process.stdout));

async function backup(target: string, options: BackupOptions): Promise<void> {
  const { backUp, BackupFault } = await import("@surefoot/server/backup");
  const isPiped = target === "-";
  if (isPiped && (options.json || process.stdout.isTTY)) {
    throw new Error("With -, standard output holds the backup: send it to a file or a pipe, and leave out --json.");
  }
  const found = isPiped ? undefined : statSync(target, { throwIfNoEntry: false });
  const isFolder = found?.isDirectory();
  if (found && !isFolder && !found.isFile()) throw new Error(`${target} is a device or a pipe. Use - to write to one.`);
  const file = isFolder ? join(target, `surefoot-${new Date().toISOString().replace(/:|\.\d+/g, "")}.backup`) : target;
  const name = isPiped ? "standard output" : file;
  const write = (output: Output): Promise<Contents> => backUp(storeOf(options), output);
  const contents = await (isPiped ? write(toStandardOutput) : writeWhole(file, options, write)).catch(
    (error: Error) => {
      throw error instanceof BackupFault || "syscall" in error ? new Error(`${name}: ${error.message}`) : error;
    },
  );
  const report = `Backed up ${contents.store} to ${name}${listRows(contents)}`;
  if (isPiped) console.error(report);
  else console.log(options.json ? JSON.stringify({ file, bytes: statSync(file).size, ...contents }) : report);
}

/** The file gets its name only once all of it is on the disk. */
async function writeWhole(
  file: string,
  { overwrite }: BackupOptions,
  write: (output: Output) => Promise<Contents>,
): Promise<Contents> {
  const refuseIfTaken = (): void => {
    if (!overwrite && existsSync(file)) throw new Error(`${file} exists. Choose another name, or add --overwrite.`);
  };
  refuseIfTaken();
  const partial = `${file}.${crypto.randomUUID().slice(0, 8)}.partial`;
  process.once("exit", () => rmSync(partial, { force: true }));
  for (const signal of ["SIGINT", "SIGTERM"] as const) {
    process.once(signal, () => process.exit(128 + constants.signals[signal]));
  }
  await using handle = await open(partial, "wx", 0o600);
  const contents = await write((bytes) => handle.writeFile(bytes));
  await handle.sync();
  refuseIfTaken();
  await rename(partial, file);
  return contents;
}
