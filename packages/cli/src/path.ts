import { Command, InvalidArgumentError, Option } from "commander";
import type { PathOptions } from "./path-queries.ts";

function parseCell(text: string): { x: number; y: number } {
  const match = /^[\s[(]*(-?\d+)\s*[,\s]\s*(-?\d+)[\s\])]*$/.exec(text);
  if (!match) throw new InvalidArgumentError("Expected two whole numbers, such as 12,7.");
  return { x: Number(match[1]), y: Number(match[2]) };
}

export function pathCommand(): Command {
  return new Command("path")
    .description("find the shortest path on a map, with the server's own search")
    .argument("<map>", "a map of any format")
    .option("--from <x,y>", "the cell to start from", parseCell)
    .option("--to <x,y>", "the cell to reach", parseCell)
    .addOption(new Option("--scen <file>", "answer every row of a Moving AI scenario file").conflicts(["from", "to"]))
    .option("--json", "print a line of JSON for each query")
    .action(async (map: string, options: PathOptions) => {
      const { answerQueries } = await import("./path-queries.ts");
      process.stdout.write(await answerQueries(map, options));
    });
}
