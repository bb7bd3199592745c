import type { Logger } from "pino";
import type { Broadcasts } from "../cluster/backbone.ts";
import type { ServedMap } from "../maps/map-loader.ts";
import type { MapLocation } from "../maps/map-location.ts";
import type { MapSummary } from "../maps/survey.ts";
import { refuseForStorage } from "../refusal.ts";
import type { Database } from "../storage/database.ts";
import type { MapVersionRow } from "../storage/migrations/003-published-maps.ts";
import { FileStore } from "./file-store.ts";

const TOPIC = "published-maps";
/** News of a version can be lost, as when its publisher dies before sending it, so the database is also asked. */
const POLL_MS = 3000;

/** A version holds every file that it needs, shipped ones too, so that it looks the same after an upgrade. */
export interface VersionContents {
  summary: MapSummary;
  /** Of its id and all its files. */
  digest: string;
  /** The hash of the gzipped `.tmj`. */
  text: string;
  /** The name and hash of each tileset and image. */
  companions: [string, string][];
}

export interface Version {
  number: number;
  publishedAtMs: number;
  /** Undefined for a withdrawal. */
  contents: VersionContents | undefined;
}

function versionOf({ number, published_at_ms, contents }: MapVersionRow): Version {
  const revive = (key: string, value: string[]): unknown => (key === "arrivals" ? new Set(value) : value);
  return {
    number,
    publishedAtMs: published_at_ms,
    contents: contents === null ? undefined : JSON.parse(contents, revive),
  };
}

function jsonOf(contents: VersionContents): string {
  return JSON.stringify(contents, (_, value) => (value instanceof Set ? [...value] : value));
}

/** The versions of maps in the database, and which of them are live as far as this process knows. */
export class PublishedMaps {
  readonly files: FileStore;
  /** Called when `live` has changed. */
  onChange: (() => void) | undefined;
  readonly #database: Database;
  readonly #presence: Broadcasts;
  readonly #latest = new Map<string, { number: number; map: ServedMap | undefined }>();
  #poll: NodeJS.Timeout | undefined;

  private constructor(database: Database, presence: Broadcasts) {
    this.files = new FileStore(database);
    this.#database = database;
    this.#presence = presence;
  }

  static async open(database: Database, presence: Broadcasts, log: Logger): Promise<PublishedMaps> {
    const published = new PublishedMaps(database, presence);
    const refresh = (): Promise<void> =>
      published.refresh().catch((err: unknown) => log.debug({ err }, "The published maps could not be read"));
    await published.refresh();
    await presence.subscribe(TOPIC, refresh);
    published.#poll = setInterval(refresh, POLL_MS);
    return published;
  }

  /** In order of id. Each stays the same object for as long as it is live. */
  get live(): ServedMap[] {
    return [...this.#latest.keys()].sort().flatMap((id) => this.#latest.get(id)?.map ?? []);
  }

  /** 0 if nothing was ever published under this id. */
  latestNumberOf(id: string): number {
    return this.#latest.get(id)?.number ?? 0;
  }

  async refresh(): Promise<void> {
    const heads = await this.#database
      .selectFrom("map_versions")
      .select((query) => ["map_id", query.fn.max("number").as("number")])
      .groupBy("map_id")
      .execute()
      .catch(refuseForStorage);
    const news = heads.filter(({ map_id, number }) => number > this.latestNumberOf(map_id));
    const versions = await Promise.all(news.map(({ map_id, number }) => this.find(map_id, number)));
    for (const [index, { map_id, number }] of news.entries()) this.#note(map_id, number, versions[index]?.contents);
    if (news.length > 0) this.onChange?.();
  }

  /** The newest first. */
  async versionsOf(id: string): Promise<Version[]> {
    const versions = this.#database.selectFrom("map_versions").selectAll().where("map_id", "=", id);
    return (await versions.orderBy("number", "desc").execute().catch(refuseForStorage)).map(versionOf);
  }

  async find(id: string, number: number): Promise<Version | undefined> {
    const versions = this.#database.selectFrom("map_versions").selectAll().where("map_id", "=", id);
    const row = await versions.where("number", "=", number).executeTakeFirst().catch(refuseForStorage);
    return row && versionOf(row);
  }

  /** The one statement that makes a version live, once its files are stored. False if the number is taken. */
  async add(id: string, number: number, contents: VersionContents | undefined): Promise<boolean> {
    const added = await this.#database
      .insertInto("map_versions")
      .values({ map_id: id, number, published_at_ms: Date.now(), contents: contents ? jsonOf(contents) : null })
      .onConflict((conflict) => conflict.doNothing())
      .returning("number")
      .executeTakeFirst()
      .catch(refuseForStorage);
    if (!added) return false;
    this.#note(id, number, contents);
    this.onChange?.();
    void this.#presence.publish(TOPIC, id);
    return true;
  }

  served(number: number, { summary, digest, text, companions }: VersionContents): ServedMap {
    const locate = async (): Promise<MapLocation> => {
      const files = await this.files.read([text, ...companions.map(([, hash]) => hash)]);
      const bytesOf = (hash: string): Uint8Array => files.get(hash) as Uint8Array;
      const named = new Map(companions.map(([name, hash]) => [name, bytesOf(hash)]));
      return { file: summary.file, digest, gzippedText: bytesOf(text), companions: named };
    };
    return { summary, origin: "published", etag: `"${number}-${digest.slice(0, 16)}"`, locate };
  }

  close(): void {
    clearInterval(this.#poll);
  }

  /** A later reading may have overtaken the one that tells of this version. */
  #note(id: string, number: number, contents: VersionContents | undefined): void {
    if (number > this.latestNumberOf(id))
      this.#latest.set(id, { number, map: contents && this.served(number, contents) });
  }
}
