import type { PuzzleRecords } from "@surefoot/protocol";
import { CLASSIC_LAYOUTS } from "@surefoot/puzzles";
import { Router } from "express";
import type { Database } from "../storage/database.ts";
import { Scoreboard } from "./scoreboard.ts";
import { contestOf } from "./table.ts";

const BOARDS: Omit<PuzzleRecords[number], "leaders">[] = [
  ...(["easy", "eight", "fifteen"] as const).map((source) => ({ game: "tiles" as const, source })),
  { game: "huarong", source: "easy" },
  ...CLASSIC_LAYOUTS.map(({ id }) => ({ game: "huarong" as const, source: "classic" as const, id })),
];

/** What a leaderboard scroll shows. */
export function recordsRoute(database: Database): Router {
  const scoreboard = new Scoreboard(database);
  return Router().get("/api/records", async (_, response) => {
    const records: PuzzleRecords = [];
    // One query at a time, so that a hero's save never waits behind them all.
    for (const board of BOARDS) {
      const leaders = await scoreboard.leaders(contestOf(board, board) as string);
      if (leaders.length > 0) records.push({ ...board, leaders: leaders.map(({ heroId, ...leader }) => leader) });
    }
    response.json(records);
  });
}
