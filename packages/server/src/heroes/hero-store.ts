import type { Leaderboards } from "@surefoot/protocol";
import { type HeroSheet, levelOf } from "@surefoot/world";
import { sql } from "kysely";
import { refuseForStorage } from "../refusal.ts";
import type { Database } from "../storage/database.ts";
import { LARGEST_INTEGER, type Tables } from "../storage/tables.ts";
import { type Claim, type HeroRecord, publicIdOf } from "./hero-record.ts";
import { Names } from "./names.ts";

type Row = Tables["heroes"];

export interface Save {
  claim: Claim;
  sheet: HeroSheet;
}

const LEADERS = 10;

function recordOf(row: Row): HeroRecord {
  return {
    heroId: row.id,
    epoch: row.epoch,
    name: row.name,
    look: row.look,
    mapId: row.map_id,
    roomId: row.room_id ?? undefined,
    tab: row.tab,
    party: row.party_id === null ? undefined : { id: row.party_id, isPrivate: row.party_private === 1 },
    botRun: row.bot_run ?? undefined,
    sheet: { health: row.health, whereabouts: JSON.parse(row.whereabouts), progress: JSON.parse(row.progress) },
  };
}

type SheetColumns = Pick<Row, "health" | "whereabouts" | "progress" | "experience" | "hunted" | "coins">;

function columnsOf({ health, whereabouts, progress }: HeroSheet): SheetColumns {
  const { experience, hunted, bag } = progress;
  const texts = { whereabouts: JSON.stringify(whereabouts), progress: JSON.stringify(progress) };
  return { health, ...texts, experience: Math.min(experience, LARGEST_INTEGER), hunted, coins: bag.coin ?? 0 };
}

/** Heroes in the database. Every write is one statement that names the epoch which it expects. */
export class HeroStore {
  readonly #database: Database;

  constructor(database: Database) {
    this.#database = database;
  }

  async find(heroId: string): Promise<HeroRecord | undefined> {
    const row = await this.#database
      .selectFrom("heroes")
      .selectAll()
      .where("id", "=", heroId)
      .executeTakeFirst()
      .catch(refuseForStorage);
    return row && recordOf(row);
  }

  async membersOf(partyId: string): Promise<HeroRecord[]> {
    const members = this.#database.selectFrom("heroes").selectAll().where("party_id", "=", partyId);
    return (await members.execute().catch(refuseForStorage)).map(recordOf);
  }

  /**
   * Stores a record whose epoch is one more than the stored one's, or a new hero; false if it is neither. It leaves a
   * known hero's progress as it is, so that no claim can undo what a room has stored.
   */
  async claim(record: HeroRecord): Promise<boolean> {
    const sheet = columnsOf(record.sheet);
    const claimed = {
      epoch: record.epoch,
      name: record.name,
      look: record.look,
      map_id: record.mapId,
      room_id: record.roomId ?? null,
      tab: record.tab,
      party_id: record.party?.id ?? null,
      party_private: Number(record.party?.isPrivate ?? false),
      whereabouts: sheet.whereabouts,
    };
    const stored = await this.#database
      .insertInto("heroes")
      .values({ id: record.heroId, bot_run: record.botRun ?? null, ...sheet, ...claimed })
      .onConflict((conflict) =>
        conflict
          .column("id")
          .doUpdateSet(claimed)
          .where("heroes.epoch", "=", record.epoch - 1),
      )
      .returning("id")
      .execute()
      .catch(refuseForStorage);
    return stored.length > 0;
  }

  /** Writes many sheets at once, and gives the claims that were still good. The others' sheets are not written. */
  async save(saves: readonly Save[]): Promise<Claim[]> {
    const rows = saves.map(({ claim, sheet }) => {
      const { health, whereabouts, progress, experience, hunted, coins } = columnsOf(sheet);
      return sql`(${sql.join([claim.heroId, claim.epoch, health, whereabouts, progress, experience, hunted, coins])})`;
    });
    const { rows: stored } = await sql<{ id: string; epoch: number }>`
      with saved (hero, claimed, health, whereabouts, progress, experience, hunted, coins) as (values ${sql.join(rows)})
      update heroes set
        health = cast(saved.health as integer),
        whereabouts = saved.whereabouts,
        progress = saved.progress,
        experience = cast(saved.experience as integer),
        hunted = cast(saved.hunted as integer),
        coins = cast(saved.coins as integer)
      from saved where id = saved.hero and epoch = cast(saved.claimed as integer)
      returning id, epoch`.execute(this.#database);
    return stored.map(({ id, epoch }) => ({ heroId: id, epoch }));
  }

  async leaders(score: keyof Leaderboards): Promise<Leaderboards[keyof Leaderboards]> {
    const rows = await this.#database
      .selectFrom("heroes")
      .select(["id", "name", "look", "experience", "hunted", "coins"])
      .where("bot_run", "is", null)
      .where(score, ">", 0)
      .orderBy(score, "desc")
      .limit(LEADERS)
      .execute()
      .catch(refuseForStorage);
    const names = new Names();
    return rows.map((row) => ({
      id: publicIdOf(row.id),
      name: names.take(row.name),
      look: row.look,
      level: levelOf(row),
      score: row[score],
    }));
  }

  async deleteBots(run: string): Promise<number> {
    return (await this.#database.deleteFrom("heroes").where("bot_run", "=", run).returning("id").execute()).length;
  }
}
