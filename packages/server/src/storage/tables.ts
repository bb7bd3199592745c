import type { Migration } from "kysely/migration";
import { createHeroes, type HeroRow } from "./migrations/001-heroes.ts";
import { createPuzzleScores, type PuzzleScoreRow } from "./migrations/002-puzzle-scores.ts";
import { createPublishedMaps, type MapFileRow, type MapVersionRow } from "./migrations/003-published-maps.ts";
import { createAdministration, type SanctionRow, type SecretRow } from "./migrations/004-administration.ts";

/** They run in order of name. One that has been released is never edited: a change is a new one. */
export const migrations: Record<string, Migration> = {
  "001-heroes": { up: createHeroes },
  "002-puzzle-scores": { up: createPuzzleScores },
  "003-published-maps": { up: createPublishedMaps },
  "004-administration": { up: createAdministration },
};

/**
 * The database as the migrations leave it. Every query must run on SQLite and on PostgreSQL alike, so a column is
 * `text`, `integer`, `bigint` (read as a number) or `bytea`, which is also the type for whatever may be large.
 */
export interface Tables {
  heroes: HeroRow;
  puzzle_scores: PuzzleScoreRow;
  map_files: MapFileRow;
  map_versions: MapVersionRow;
  sanctions: SanctionRow;
  secrets: SecretRow;
}

/** PostgreSQL refuses a statement with a larger one, and with it every other row of the batch. */
export const LARGEST_INTEGER = 2 ** 31 - 1;

/** What a backup holds. A table comes after those that it refers to. */
export const TABLE_NAMES = Object.keys({
  heroes: true,
  puzzle_scores: true,
  map_files: true,
  map_versions: true,
  sanctions: true,
  secrets: true,
} satisfies Record<keyof Tables, true>) as (keyof Tables)[];
