import { realpath, stat } from "node:fs/promises";
import { isDeepStrictEqual } from "node:util";
import { describeProblem, MapError, portalProblem } from "@surefoot/maps";
import type { MapProblem } from "@surefoot/protocol";
import { type Bestiary, shippedSpecies } from "@surefoot/world";
import type { Router } from "express";
import type { Logger } from "pino";
import type { PublishedMaps } from "../publishing/published-maps.ts";
import { type SpeciesSurvey, surveySpecies } from "../species/bestiary.ts";
import { watchFolder } from "./folder-watcher.ts";
import { MapFolder } from "./map-folder.ts";
import { type LoadedMap, MapLoader, type ServedMap } from "./map-loader.ts";
import type { MapPool } from "./map-tasks.ts";
import type { MapSummary } from "./survey.ts";

export type { LoadedMap };

interface CatalogueOptions {
  shippedFolder: string;
  hostFolder?: string;
  published?: Pick<PublishedMaps, "live" | "onChange">;
  /** Its workers run `map-worker.ts`. */
  pool: MapPool;
  log: Logger;
}

interface ListedMap {
  id: string;
  name: string;
  width: number;
  height: number;
  shipped: boolean;
}

/**
 * Every map that can be entered, and the species that may live there. Of maps with one id, a published one comes
 * before one in the host's folder, and that before a shipped one.
 */
export class MapCatalogue {
  readonly router: Router;
  readonly #log: Logger;
  readonly #loader: MapLoader;
  readonly #published: CatalogueOptions["published"];
  readonly #listeners = new Set<(id: string) => void>();
  readonly #folders: MapFolder[];
  #served = new Map<string, ServedMap>();
  #broken = new Map<string, string>();
  #species: SpeciesSurvey = { bestiary: shippedSpecies(), broken: [] };
  #problems: MapProblem[] = [];
  #stopWatching: (() => Promise<void>) | undefined;

  private constructor({ shippedFolder, published, pool, log }: CatalogueOptions, folders: MapFolder[]) {
    this.#log = log;
    this.#loader = new MapLoader(pool, shippedFolder, log);
    this.#published = published;
    this.#folders = folders;
    this.router = this.#loader.scenes.router;
  }

  static async open(options: CatalogueOptions): Promise<MapCatalogue> {
    const { shippedFolder, hostFolder, published, pool, log } = options;
    if (hostFolder && !(await stat(hostFolder).catch(() => undefined))?.isDirectory()) {
      throw new MapError(hostFolder, undefined, "there is no such folder of maps");
    }
    const shipped = new MapFolder(shippedFolder, "shipped", pool);
    const host = hostFolder && new MapFolder(await realpath(hostFolder), "folder", pool);
    const catalogue = new MapCatalogue(options, host ? [host, shipped] : [shipped]);
    await shipped.refresh();
    if (host) catalogue.#stopWatching = await watchFolder(host.path, () => catalogue.#refresh(host), log);
    else catalogue.#update();
    if (published) published.onChange = () => catalogue.#update();
    return catalogue;
  }

  get bestiary(): Bestiary {
    return this.#species.bestiary;
  }

  /** The shipped maps come first. */
  get served(): ServedMap[] {
    return [...this.#served.values()].sort((a, b) => Number(b.origin === "shipped") - Number(a.origin === "shipped"));
  }

  list(): ListedMap[] {
    return this.served.map(({ summary: { id, name, width, height }, origin }) => {
      return { id, name, width, height, shipped: origin === "shipped" };
    });
  }

  find(id: string): ServedMap | undefined {
    return this.#served.get(id);
  }

  has(id: string): boolean {
    return this.#served.has(id);
  }

  /** Whether there would be a map with this id if none were published. */
  hasFile(id: string): boolean {
    return this.#folders.some(({ maps }) => maps.some(({ summary }) => summary.id === id));
  }

  /** Where a map's portals lead, known without loading it. */
  exitsOf(id: string): MapSummary["exits"] {
    return this.#served.get(id)?.summary.exits ?? [];
  }

  problems(): MapProblem[] {
    return this.#problems;
  }

  warningsOf({ summary: { file, exits, warnings } }: ServedMap): string[] {
    const deadEnds = exits.flatMap(
      (exit) => (exit.toMap && portalProblem(exit, this.#served.get(exit.toMap)?.summary.arrivals)) || [],
    );
    return [...warnings, ...deadEnds.map(({ place, cause }) => describeProblem(file, place, cause))];
  }

  async load(id: string): Promise<LoadedMap> {
    const map = this.#served.get(id);
    if (map) return this.#loader.load(map);
    throw MapError.worded(this.#broken.get(id) ?? `there is no map "${id}"`);
  }

  /**
   * Tells of a map that changed or is gone, and of every map when a species changed. One that is broken, perhaps half
   * saved, is told of once it is whole again.
   */
  onChange(listener: (id: string) => void): () => void {
    this.#listeners.add(listener);
    return () => this.#listeners.delete(listener);
  }

  async close(): Promise<void> {
    this.#listeners.clear();
    await this.#stopWatching?.();
  }

  async #refresh(host: MapFolder): Promise<void> {
    const before = this.bestiary;
    await host.refresh();
    this.#species = await surveySpecies(host.path, before);
    this.#update(!isDeepStrictEqual(before, this.bestiary));
  }

  #update(haveSpeciesChanged = false): void {
    const [servedBefore, brokenBefore] = [this.#served, this.#broken];
    const broken = this.#folders.flatMap((folder) => folder.broken);
    const problems = [...broken, ...this.#species.broken].map((fault): MapProblem => ({ ...fault, severity: "error" }));
    const warn = ({ summary: { id, file } }: ServedMap, message: string): void => {
      problems.push({ id, file, severity: "warning", message });
    };
    this.#broken = new Map(broken.map(({ id, message }) => [id, message]));
    this.#served = new Map();
    for (const map of [...(this.#published?.live ?? []), ...this.#folders.flatMap(({ maps }) => maps)]) {
      const { id } = map.summary;
      const first = this.#served.get(id);
      if (!first) this.#served.set(id, map);
      // Changing a shipped map is what publishing is for, whereas a host may wonder why saving a file does nothing.
      else if (first.origin !== "published" || map.origin !== "shipped") {
        warn(map, `${nameOf(map)}: not served, because ${nameOf(first)} has the same id, "${id}"`);
      }
    }
    for (const map of this.#served.values()) for (const message of this.warningsOf(map)) warn(map, message);
    this.#report(problems);

    for (const id of new Set([...servedBefore.keys(), ...brokenBefore.keys()])) {
      const now = this.#served.get(id)?.summary;
      const isChanged = now ? haveSpeciesChanged || now !== servedBefore.get(id)?.summary : !this.#broken.has(id);
      if (isChanged) for (const listener of this.#listeners) listener(id);
    }
  }

  /** Each problem is logged once for as long as it lasts. */
  #report(problems: MapProblem[]): void {
    const [known, current] = [this.#problems, problems].map((list) => new Set(list.map(({ message }) => message)));
    for (const message of current.difference(known)) this.#log.warn(message);
    this.#problems = problems;
  }
}

function nameOf({ origin, summary: { file } }: ServedMap): string {
  return origin === "folder" ? file : `the ${origin} ${file}`;
}
