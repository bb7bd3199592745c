import { enableCompileCache } from "node:module";
import { dirname, join } from "node:path";
import { Command } from "commander";
import manifest from "../../../package.json" with { type: "json" };
import { backupCommand } from "./backup.ts";
import { loadtestCommand } from "./loadtest.ts";
import { mapCheckCommand } from "./map-check.ts";
import { mapConvertCommand } from "./map-convert.ts";
import { pathCommand } from "./path.ts";
import { restoreCommand } from "./restore.ts";
import { serveCommand } from "./serve.ts";
import { solveCommand } from "./solve.ts";

function fail(message: string): void {
  console.error(`surefoot: ${message}`);
  process.exitCode = 1;
}

function endWithOutput({ code, message }: NodeJS.ErrnoException): void {
  // A reader such as `head` may close the pipe early, which is no fault of ours.
  if (code !== "EPIPE") fail(`standard output: ${message}`);
  process.exit();
}

/** Runs the command line. The rest of the build lies beside `commandFile`. */
export async function runProgram(commandFile: string): Promise<void> {
  enableCompileCache();
  const built = (name: string): string => join(dirname(commandFile), name);
  const serve = serveCommand({ publicFolder: built("public"), worldsFolder: built("worlds") });
  await new Command("surefoot")
    .description(manifest.description)
    .version(manifest.version)
    .addCommand(serve)
    .addCommand(backupCommand())
    .addCommand(restoreCommand())
    .addCommand(pathCommand())
    .addCommand(solveCommand())
    .addCommand(loadtestCommand({ commandFile, botFile: built("bots.js") }))
    .addCommand(
      new Command("map")
        .description("check or convert a map file")
        .addCommand(mapCheckCommand(built("worlds")))
        .addCommand(mapConvertCommand()),
    )
    .hook("preAction", (_, command) => {
      // A server outlives its greeting, which may be bound for a full disk.
      if (command !== serve) process.stdout.on("error", endWithOutput);
    })
    .parseAsync()
    .catch((error: unknown) => fail(error instanceof Error ? error.message : String(error)));
}
