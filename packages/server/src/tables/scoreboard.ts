import type { Score } from "@surefoot/protocol";
import { sql } from "kysely";
import { Names } from "../heroes/names.ts";
import { refuseForStorage } from "../refusal.ts";
import type { Database } from "../storage/database.ts";
import { LARGEST_INTEGER } from "../storage/tables.ts";
import { Readings } from "./readings.ts";

const LEADERS = 10;

type Leader = Score & { heroId: string; name: string };

/** Each hero's best run in each contest: the fewest moves, then the least time. */
export class Scoreboard {
  readonly #database: Database;
  readonly #leaders = new Readings((contest) => this.#readLeaders(contest));

  constructor(database: Database) {
    this.#database = database;
  }

  /** False if the hero has done as well before. */
  async record(contest: string, heroId: string, { moves, steps, elapsedMs }: Score): Promise<boolean> {
    const score = { moves, steps, elapsed_ms: Math.min(elapsedMs, LARGEST_INTEGER) };
    const stored = await this.#database
      .insertInto("puzzle_scores")
      .values({ contest, hero_id: heroId, ...score })
      .onConflict((conflict) =>
        conflict
          .columns(["contest", "hero_id"])
          .doUpdateSet(score)
          .where(sql<boolean>`(excluded.moves, excluded.elapsed_ms) < (puzzle_scores.moves, puzzle_scores.elapsed_ms)`),
      )
      .returning("hero_id")
      .execute();
    this.#leaders.forget(contest);
    return stored.length > 0;
  }

  leaders(contest: string): Promise<Leader[]> {
    return this.#leaders.of(contest);
  }

  async #readLeaders(contest: string): Promise<Leader[]> {
    const rows = await this.#database
      .selectFrom("puzzle_scores")
      .innerJoin("heroes", "heroes.id", "hero_id")
      .select(["hero_id as heroId", "name", "moves", "steps", "elapsed_ms as elapsedMs"])
      .where("contest", "=", contest)
      .orderBy("moves")
      .orderBy("elapsed_ms")
      .limit(LEADERS)
      .execute()
      .catch(refuseForStorage);
    const names = new Names();
    return rows.map((row) => ({ ...row, name: names.take(row.name) }));
  }
}
