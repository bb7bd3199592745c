import { randomUUID } from "node:crypto";
import type { Sanction, SanctionRequest, Verdict } from "@surefoot/protocol";
import { addressKeyOf } from "../http/addresses.ts";
import type { Database } from "../storage/database.ts";
import type { SanctionRow } from "../storage/migrations/004-administration.ts";

/** Someone to whom a sanction may apply, by a hero's public id or by address. */
interface Suspect {
  id?: string;
  address?: string;
}

const endOf = ({ untilMs = Infinity }: Sanction): number => untilMs;

function sanctionOf(row: SanctionRow): Sanction {
  return {
    id: row.id,
    kind: row.kind,
    hero: row.hero_id === null ? undefined : { id: row.hero_id, name: row.hero_name ?? "" },
    address: row.address ?? undefined,
    reason: row.reason,
    sinceMs: row.since_ms,
    untilMs: row.until_ms ?? undefined,
  };
}

export function verdictOf({ reason, untilMs }: Sanction): Verdict {
  return { reason, remainingMs: untilMs && untilMs - Date.now() };
}

/** Bans and mutes. The database is the truth; joins and chat ask a copy, which holds while the database is away. */
export class Sanctions {
  readonly #database: Database;
  #bySuspect = new Map<string | undefined, Sanction[]>();
  #reads = { started: 0, applied: 0 };

  constructor(database: Database) {
    this.#database = database;
  }

  /** Of several, the one that lasts longest. */
  against({ id, address }: Suspect, kind: Sanction["kind"]): Sanction | undefined {
    return [id, address]
      .flatMap((key) => this.#bySuspect.get(key) ?? [])
      .filter((sanction) => sanction.kind === kind && endOf(sanction) > Date.now())
      .sort((a, b) => endOf(b) - endOf(a))[0];
  }

  /** Those in force, newest first. It also brings the copy up to date. */
  async read(): Promise<Sanction[]> {
    const read = ++this.#reads.started;
    const rows = await this.#database
      .selectFrom("sanctions")
      .selectAll()
      .where((row) => row.or([row("until_ms", "is", null), row("until_ms", ">", Date.now())]))
      .orderBy("since_ms", "desc")
      .execute();
    const sanctions = rows.map(sanctionOf);
    // A slow reading must not undo a later one.
    if (read > this.#reads.applied) {
      this.#reads.applied = read;
      this.#bySuspect = new Map();
      for (const sanction of sanctions) {
        for (const key of [sanction.hero?.id, sanction.address]) {
          if (key) this.#bySuspect.set(key, [...(this.#bySuspect.get(key) ?? []), sanction]);
        }
      }
    }
    return sanctions;
  }

  async impose({ kind, hero, address, minutes, reason }: SanctionRequest): Promise<Sanction> {
    const nowMs = Date.now();
    const row: SanctionRow = {
      id: randomUUID(),
      kind,
      hero_id: hero?.id ?? null,
      hero_name: hero?.name ?? null,
      address: address ? addressKeyOf(address.split("/")[0]) : null,
      reason,
      since_ms: nowMs,
      until_ms: minutes ? Math.ceil(nowMs + minutes * 60_000) : null,
    };
    await this.#database.deleteFrom("sanctions").where("until_ms", "<=", nowMs).execute();
    await this.#database.insertInto("sanctions").values(row).execute();
    return sanctionOf(row);
  }

  async lift(id: string): Promise<Sanction | undefined> {
    const row = await this.#database.deleteFrom("sanctions").where("id", "=", id).returningAll().executeTakeFirst();
    return row && sanctionOf(row);
  }
}
