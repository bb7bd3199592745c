import type { Migration } from "kysely/migration";

/** They run in order of name. One that has been released is never edited: a change is a new one. */
export const migrations: Record<string, Migration> = {
  "001-heroes": {
    async up(database) {
      await database.schema
        .createTable("heroes")
        .addColumn("id", "text", (column) => column.primaryKey())
        .addColumn("epoch", "integer", (column) => column.notNull())
        .addColumn("name", "text", (column) => column.notNull())
        .addColumn("look", "integer", (column) => column.notNull())
        .addColumn("map_id", "text", (column) => column.notNull())
        .addColumn("room_id", "text")
        .addColumn("tab", "text", (column) => column.notNull())
        .addColumn("party_id", "text")
        .addColumn("party_private", "integer", (column) => column.notNull())
        .addColumn("bot_run", "text")
        .addColumn("health", "integer", (column) => column.notNull())
        .addColumn("whereabouts", "text", (column) => column.notNull())
        .addColumn("progress", "text", (column) => column.notNull())
        .addColumn("experience", "integer", (column) => column.notNull())
        .addColumn("hunted", "integer", (column) => column.notNull())
        .addColumn("coins", "integer", (column) => column.notNull())
        .execute();
      for (const column of ["party_id", "experience", "hunted", "coins"]) {
        await database.schema.createIndex(`heroes_by_${column}`).on("heroes").column(column).execute();
      }
    },
  },
  "002-puzzle-scores": {
    async up(database) {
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
    },
  },
};
