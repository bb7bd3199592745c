import { readFileSync } from "node:fs";
import { join } from "node:path";

/** Korf's boards are solved with the blank at the top left. */
export const KORF_GOAL = Array.from({ length: 16 }, (_, tile) => tile);

/** The rows of a public table, without its header. */
export function readPuzzleTable(dataFolder: string, name: string): string[][] {
  const [, ...rows] = readFileSync(join(dataFolder, "puzzles", name), "utf8")
    .trim()
    .split("\n");
  return rows.map((row) => row.split("\t"));
}
