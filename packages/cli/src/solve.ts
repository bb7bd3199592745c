import { Command, InvalidArgumentError, Option } from "commander";
import type { SolveCommandOptions } from "./solve-answers.ts";

function parseDepth(text: string): number {
  if (!/^\d+$/.test(text)) throw new InvalidArgumentError("Expected a whole number, 0 or more.");
  return Number(text);
}

function parseSeconds(text: string): number {
  if (!(Number(text) > 0)) throw new InvalidArgumentError("Expected a number of seconds above 0.");
  return Number(text);
}

function withSharedOptions(command: Command): Command {
  return command
    .option("--batch <file>", "solve every board of a file, one to a line")
    .option("--max-depth <length>", "accept no solution longer than this", parseDepth)
    .option("--time-limit <seconds>", "give up on a board after this long", parseSeconds, 60)
    .option("--json", "print a line of JSON for each board");
}

export function solveCommand(): Command {
  const tiles = new Command("tiles")
    .description("solve an eight- or fifteen-puzzle")
    .argument("[start...]", "the numbers in row order, 0 for the blank, such as 867254301")
    .option("--goal <board>", "the board to reach (default: 1, 2, … and then the blank)")
    .action(async (start: string[], options: SolveCommandOptions) => {
      const { answerTiles } = await import("./solve-answers.ts");
      await answerTiles(start.length > 0 ? start.join(" ") : undefined, options);
    });
  const huarong = new Command("huarong")
    .description("solve a Huarong Dao layout")
    .argument("[file]", "20 numbers in row order: 0 empty, 1 Cao Cao, 2-6 generals, 7-10 soldiers")
    .addOption(
      new Option("--metric <metric>", "minimise continuous slides, or cells travelled")
        .choices(["moves", "steps"])
        .default("moves"),
    )
    .action(async (file: string | undefined, options: SolveCommandOptions) => {
      const { answerHuarong } = await import("./solve-answers.ts");
      await answerHuarong(file, options);
    });
  return new Command("solve")
    .description("find a shortest solution of a sliding puzzle")
    .addCommand(withSharedOptions(tiles))
    .addCommand(withSharedOptions(huarong));
}
