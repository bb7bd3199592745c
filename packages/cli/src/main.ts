#!/usr/bin/env node
import { enableCompileCache } from "node:module";
import { join } from "node:path";
import { Command } from "commander";
import manifest from "../../../package.json" with { type: "json" };
import { loadtestCommand } from "./loadtest.ts";
import { mapCheckCommand } from "./map-check.ts";
import { mapConvertCommand } from "./map-convert.ts";
import { pathCommand } from "./path.ts";
import { serveCommand } from "./serve.ts";
import { solveCommand } from "./solve.ts";

enableCompileCache();

const publicFolder = join(import.meta.dirname, "public");
const worldsFolder = join(import.meta.dirname, "worlds");

const program = new Command("surefoot")
  .description(manifest.description)
  .version(manifest.version)
  .addCommand(serveCommand({ publicFolder, worldsFolder }))
  .addCommand(pathCommand())
  .addCommand(solveCommand())
  .addCommand(loadtestCommand({ commandFile: import.meta.filename, botFile: join(import.meta.dirname, "bots.js") }))
  .addCommand(
    new Command("map")
      .description("check or convert a map file")
      .addCommand(mapCheckCommand(worldsFolder))
      .addCommand(mapConvertCommand()),
  );

// A reader such as `head` may close the pipe early, which is no fault of ours.
process.stdout.on("error", (error: NodeJS.ErrnoException) => process.exit(error.code === "EPIPE" ? 0 : 1));

try {
  await program.parseAsync();
} catch (error) {
  console.error(`surefoot: ${error instanceof Error ? error.message : error}`);
  process.exitCode = 1;
}
