import type { Kysely } from "kysely";

/** A hero's best run in a contest. */
export interface PuzzleScoreRow {
  contest: string;
  hero_id: string;
  moves: number;
  steps: number;
  elapsed_ms: number;
}

export async function createPuzzleScores(database: Kysely<unknown>): Promise<void> {
  await database.schema
    .createTable("puzzle_scores")
    .addColumn("contest", "text", (column) => column.notNull())
    .addColumn("hero_id", "text", (column) => column.notNull())
    .addColumn("moves", "integer", (column) => column.notNull())
    .addColumn("steps", "integer", (column) => column.notNull())
    .addColumn("elapsed_ms", "integer", (column) => column.notNull())
    .addPrimaryKeyConstraint("puzzle_scores_key", ["contest", "hero_id"])
    .execute();
  await database.schema
    .createIndex("puzzle_scores_by_rank")
    .on("puzzle_scores")
    .columns(["contest", "moves", "elapsed_ms"])
    .execute();
}
