export type Counts = Record<string, number>;

/** What bots have seen over some time. Plain data, so that it crosses processes. */
export interface Tally {
  /** From the moment each request was due to be sent until its answer came. */
  latenciesMs: number[];
  /** How late the bots themselves were in sending. */
  lagsMs: number[];
  /** From the join request until the hero was in the state. */
  joinsMs: number[];
  counts: Record<
    | "bytes"
    | "frames"
    | "joined"
    | "failed"
    | "superseded"
    | "unanswered"
    | "drops"
    | "portals"
    | "checks"
    | "playerSeconds",
    number
  >;
  outcomes: Counts;
  errors: Counts;
  /** Why bots could not join. */
  refusals: Counts;
}

export function emptyTally(): Tally {
  return {
    latenciesMs: [],
    lagsMs: [],
    joinsMs: [],
    counts: {
      bytes: 0,
      frames: 0,
      joined: 0,
      failed: 0,
      superseded: 0,
      unanswered: 0,
      drops: 0,
      portals: 0,
      checks: 0,
      playerSeconds: 0,
    },
    outcomes: {},
    errors: {},
    refusals: {},
  };
}

/** Messages with ids in them could otherwise grow without bound. */
const MOST_KINDS = 50;

export function count(counts: Counts, kind: string, amount = 1): void {
  const isListed = Object.hasOwn(counts, kind);
  if (isListed) counts[kind] += amount;
  else if (Object.keys(counts).length < MOST_KINDS) counts[kind] = amount;
  else counts.others = (counts.others ?? 0) + amount;
}

export function addCounts(into: Counts, from: Counts): void {
  for (const [kind, amount] of Object.entries(from)) count(into, kind, amount);
}

export function sum(numbers: number[]): number {
  return numbers.reduce((total, number) => total + number, 0);
}

/** Where a process's bots write. The tally is replaced each time that it is read. */
export interface Ledger {
  tally: Tally;
}
