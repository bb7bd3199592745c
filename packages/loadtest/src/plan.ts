export const SCENARIOS = ["roam", "crowd", "fight", "churn"] as const;
export type ScenarioName = (typeof SCENARIOS)[number];

/** What a run does. Two runs of one plan put the same load on a server. */
export interface Plan {
  /** With none, the server's starting map. */
  map: string | undefined;
  scenario: ScenarioName;
  players: number;
  /** Counted from when all have joined. */
  seconds: number;
  /** Joins are spread evenly over this long. */
  rampSeconds: number;
  seed: number;
  processes: number;
  /** How many of the bots decode the whole state and check it. */
  checkers: number;
}

/** The most that a run may show and still pass. */
export interface Limits {
  /** Bots that could not join, unanswered moves and errors, together. */
  failures: number;
  latencyMs?: number;
  tickMs?: number;
  cores?: number;
  memoryMb?: number;
  bytes?: number;
}
