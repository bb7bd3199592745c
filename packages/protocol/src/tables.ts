import { type Board, DIRECTIONS, type Fault, type Puzzle, type Solution, type Step } from "@surefoot/puzzles";
import { z } from "zod";
import type { JoinRefusal, JoinReply } from "./joining.ts";
import type { HeroCard } from "./messages.ts";

export type PuzzleGame = Puzzle["kind"];

/** The body of `POST api/tables`, for playing from the title screen. With no known key, the player is unranked. */
export const tableRequest = z.object({ game: z.enum(["tiles", "huarong"]), key: z.string().max(64).optional() });

/** The answer to that, and to a world room's `sit`. */
export type TableSeat =
  | { seat: JoinReply["seat"]; standing: "title" | "world" | "gate"; isRanked: boolean }
  | { error: JoinRefusal | "out-of-reach" };

const board = z.array(z.int()).max(20).readonly();
const puzzle = z.discriminatedUnion("kind", [
  z.strictObject({ kind: z.literal("tiles"), start: board, goal: board }),
  z.strictObject({ kind: z.literal("huarong"), start: board }),
]);

/** What a client may send to a table room. Anything else closes its socket: no message can state a win or a time. */
export const tableMessages = {
  deal: z.discriminatedUnion("source", [
    /** `last` goes on with the player's unfinished board, or else is `easy`, which is also the board of a gate. */
    z.strictObject({ source: z.enum(["last", "easy", "eight", "fifteen"]) }),
    z.strictObject({ source: z.literal("classic"), id: z.string().max(64) }),
    z.strictObject({ source: z.literal("own"), puzzle }),
  ]),
  play: z.strictObject({
    steps: z
      .array(z.strictObject({ piece: z.int(), direction: z.enum(DIRECTIONS) }))
      .min(1)
      .max(24),
  }),
  /** Takes back the last move or all of them. The clock runs on. */
  undo: z.strictObject({ all: z.boolean() }),
  hint: z.undefined(),
  solve: z.strictObject({
    from: z.enum(["start", "here"]),
    metric: z.enum(["moves", "steps"]).optional(),
    maxDepth: z.int().min(0).optional(),
  }),
  /** Ends the player's search, as another search or a deal also does. */
  cancel: z.undefined(),
  /** By `Glimpse.id`. With none, the player watches nobody. */
  watch: z.strictObject({ id: z.int().optional() }),
  /** Those who watch this player see its record or its latest solution after so many steps, or else its board. */
  present: z.strictObject({ type: z.enum(["replay", "solution"]), at: z.int().min(0) }).optional(),
  leaders: z.undefined(),
  layouts: z.undefined(),
};

export type TableMessages = { [Type in keyof typeof tableMessages]: z.infer<(typeof tableMessages)[Type]> };
export type DealRequest = TableMessages["deal"];

export type Aid = "none" | "hint" | "solver";

export interface Deal {
  source: Exclude<DealRequest["source"], "last">;
  /** Of a classic layout. */
  id?: string;
  puzzle: Puzzle;
  /** The solver's minimum in each metric. A fifteen-puzzle that the player set up is not searched until asked. */
  shortest: { moves: number; steps: number } | "impossible" | "unknown";
}

/** One player's game on one board, as the server has it. */
export interface RunState extends Deal {
  steps: Step[];
  elapsedMs: number;
  aid: Aid;
}

export interface Score {
  moves: number;
  steps: number;
  elapsedMs: number;
}

export interface Leader extends Score {
  name: string;
  isOwn?: boolean;
}

/** The body of `GET api/records`: the ten best on each kind of board that anyone is ranked on. */
export type PuzzleRecords = ({ game: PuzzleGame; leaders: Leader[] } & Pick<Deal, "source" | "id">)[];

export interface Win extends Score {
  /** Why the run is on no leaderboard, or that it is the player's best there, or that an earlier one was better. */
  ranking: "best" | "not-best" | "own-board" | "hint" | "solver" | "guest" | "storage";
  /** The win was credited to the hero in its world, which at a gate opens it. */
  isCredited: boolean;
}

/** `busy`: too many searches were waiting, so this one never began. */
export type Answer = Solution | { outcome: "busy" } | { outcome: "cancelled" };

export interface HostLayout {
  name: string;
  board: Board;
}

export interface TableReplies {
  deal: RunState | { refusal: "busy" | "no-such-board" } | { refusal: "fault"; fault: Fault };
  /** Either all of the steps are played or none. */
  play: { isLegal: boolean; win?: Win };
  /** Its steps are the first move of a shortest solution, and its length that of the whole. */
  hint: Answer;
  solve: Answer;
  /** The ten best on boards of the kind that the player has: by moves, then by time. */
  leaders: Leader[];
  layouts: HostLayout[];
}

/** What others see of a player's board. */
export interface Glimpse extends Score {
  id: number;
  /** A guest from the title screen has none. */
  hero?: Pick<HeroCard, "id" | "name">;
  puzzle: Puzzle;
  board: Board;
  /** The board and the counts are those of a playback. */
  playback?: "replay" | "solution";
}

export interface TableNews {
  /** Others at the table, at most once a second. */
  company: Glimpse[];
  /** The board being watched, as it changes, and null when its player leaves. */
  watched: Glimpse | null;
  /** What is being watched counts as this help with the player's own board. */
  aided: Aid;
}
