import { groupMoves, type Metric, type Puzzle, type Solution, type Step } from "@surefoot/puzzles";
import { solve } from "@surefoot/puzzles/solvers";
import { type Question, readHuarong, readTiles } from "./solve-input.ts";

export interface SolveCommandOptions {
  batch?: string;
  goal?: string;
  metric?: Metric;
  maxDepth?: number;
  /** In seconds. */
  timeLimit: number;
  json?: boolean;
}

/** Quick answers are printed together; a slow batch still shows each as it comes. */
const PRINT_EVERY_MS = 20;

function asJson({ puzzle, line }: Question, solution: Solution, micros: number): string {
  const { length, steps } = solution.outcome === "solved" ? solution : { length: null, steps: [] };
  const moves = puzzle.kind === "tiles" ? steps.map(({ piece }) => piece) : steps;
  return JSON.stringify({ outcome: solution.outcome, length, moves, micros, line });
}

function listMoves(puzzle: Puzzle, steps: Step[]): string {
  if (puzzle.kind === "tiles") return `Slide: ${steps.map(({ piece }) => piece).join(" ")}`;
  return groupMoves(puzzle, steps)
    .map((move, index) => {
      const directions = move.map(({ direction }) => direction).join(", ");
      return `${String(index + 1).padStart(3)}. piece ${move[0].piece} ${directions}`;
    })
    .join("\n");
}

function asText({ puzzle, line }: Question, solution: Solution, micros: number, options: SolveCommandOptions): string {
  const counted = (count = 0): string =>
    `${count} ${options.metric === "steps" ? "step" : "move"}${count === 1 ? "" : "s"}`;
  const head = `${line === undefined ? "" : `line ${line}: `}${solution.outcome}`;
  switch (solution.outcome) {
    case "solved": {
      const summary = `${head}: ${counted(solution.length)}, found in ${(micros / 1000).toFixed(2)} ms`;
      return line === undefined && solution.length > 0 ? `${summary}\n${listMoves(puzzle, solution.steps)}` : summary;
    }
    case "impossible":
      return `${head}: no sequence of moves reaches the goal`;
    case "beyond-limit":
      return `${head}: the shortest solution has more than ${counted(options.maxDepth)}`;
    case "timed-out":
      return `${head}: no answer within ${options.timeLimit} s; --time-limit allows more`;
  }
}

async function answerAll(questions: Question[], options: SolveCommandOptions): Promise<void> {
  const { metric, maxDepth, timeLimit, json } = options;
  let unprinted = "";
  let printedAt = performance.now();
  for (const question of questions) {
    const startedAt = performance.now();
    const solution = solve(question.puzzle, { metric, maxDepth, timeLimitMs: timeLimit * 1000 });
    const endedAt = performance.now();
    const micros = Math.round((endedAt - startedAt) * 1000);
    unprinted += `${json ? asJson(question, solution, micros) : asText(question, solution, micros, options)}\n`;
    if (endedAt - printedAt < PRINT_EVERY_MS && question !== questions.at(-1)) continue;
    await new Promise((resolve) => process.stdout.write(unprinted, resolve));
    unprinted = "";
    printedAt = endedAt;
  }
}

export async function answerTiles(start: string | undefined, options: SolveCommandOptions): Promise<void> {
  await answerAll(await readTiles(start, options.goal, options.batch), options);
}

export async function answerHuarong(file: string | undefined, options: SolveCommandOptions): Promise<void> {
  await answerAll(await readHuarong(file, options.batch), options);
}
