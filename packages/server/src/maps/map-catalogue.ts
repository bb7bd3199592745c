import { realpath, stat } from "node:fs/promises";
import { describeProblem, MapError, portalProblem } from "@surefoot/maps";
import type { Router } from "express";
import type { Logger } from "pino";
import { watchFolder } from "./folder-watcher.ts";
import { MapFolder } from "./map-folder.ts";
import { type LoadedMap, MapLoader, type ServedMap } from "./map-loader.ts";
import type { MapPool } from "./map-tasks.ts";
import type { MapSummary } from "./survey.ts";

export type { LoadedMap };

interface CatalogueOptions {
  shippedFolder: string;
  hostFolder?: string;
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

/** Every map that can be entered: the shipped ones, and those in the host's folder as it is now. */
export class MapCatalogue {
  readonly router: Router;
  readonly #log: Logger;
  readonly #loader: MapLoader;
  readonly #shipped: MapFolder;
  readonly #listeners = new Set<(id: string) => void>();
  #served = new Map<string, ServedMap>();
  #broken = new Map<string, string>();
  #problems = new Set<string>();
  #stopWatching: (() => Promise<void>) | undefined;

  private constructor({ shippedFolder, pool, log }: CatalogueOptions) {
    this.#log = log;
    this.#loader = new MapLoader(pool, shippedFolder, log);
    this.#shipped = new MapFolder(shippedFolder, pool);
    this.router = this.#loader.scenes.router;
  }

  static async open(options: CatalogueOptions): Promise<MapCatalogue> {
    const { hostFolder, pool, log } = options;
    if (hostFolder && !(await stat(hostFolder).catch(() => undefined))?.isDirectory()) {
      throw new MapError(hostFolder, undefined, "there is no such folder of maps");
    }
    const catalogue = new MapCatalogue(options);
    await catalogue.#shipped.refresh();
    if (!hostFolder) {
      catalogue.#update([catalogue.#shipped]);
      return catalogue;
    }
    const host = new MapFolder(await realpath(hostFolder), pool);
    const refresh = async (): Promise<void> => {
      await host.refresh();
      catalogue.#update([host, catalogue.#shipped]);
    };
    catalogue.#stopWatching = await watchFolder(host.path, refresh, log);
    return catalogue;
  }

  /** The shipped maps come first. */
  async list(): Promise<ListedMap[]> {
    return [...this.#served.values()]
      .map(({ summary: { id, name, width, height }, shipped }) => ({ id, name, width, height, shipped }))
      .sort((a, b) => Number(b.shipped) - Number(a.shipped));
  }

  has(id: string): boolean {
    return this.#served.has(id);
  }

  /** Where a map's portals lead, known without loading it. */
  exitsOf(id: string): MapSummary["exits"] {
    return this.#served.get(id)?.summary.exits ?? [];
  }

  async load(id: string): Promise<LoadedMap> {
    const map = this.#served.get(id);
    if (map) return this.#loader.load(map);
    throw MapError.worded(this.#broken.get(id) ?? `there is no map "${id}"`);
  }

  /** Tells of a map that changed or is gone. One that is broken, perhaps half saved, is told of once it is whole again. */
  onChange(listener: (id: string) => void): () => void {
    this.#listeners.add(listener);
    return () => this.#listeners.delete(listener);
  }

  async close(): Promise<void> {
    this.#listeners.clear();
    await this.#stopWatching?.();
  }

  /** Of two maps with one id, that of the earlier folder is served. */
  #update(folders: MapFolder[]): void {
    const [servedBefore, brokenBefore] = [this.#served, this.#broken];
    const broken = folders.flatMap((folder) => folder.broken);
    const problems = broken.map(({ message }) => message);
    this.#broken = new Map(broken.map(({ id, message }) => [id, message]));
    this.#served = new Map();
    for (const folder of folders) {
      const shipped = folder === this.#shipped;
      for (const summary of folder.maps) {
        const { id, file } = summary;
        const first = this.#served.get(id)?.summary.file;
        if (first)
          problems.push(
            `${shipped ? "the shipped " : ""}${file}: not served, because ${first} has the same id, "${id}"`,
          );
        else this.#served.set(id, { summary, folder: folder.path, shipped });
      }
    }
    this.#report([...problems, ...this.#served.values().flatMap((map) => this.#warningsOf(map))]);

    for (const id of new Set([...servedBefore.keys(), ...brokenBefore.keys()])) {
      const now = this.#served.get(id)?.summary;
      const isChanged = now ? now !== servedBefore.get(id)?.summary : !this.#broken.has(id);
      if (isChanged) for (const listener of this.#listeners) listener(id);
    }
  }

  #warningsOf({ summary: { file, exits, warnings } }: ServedMap): string[] {
    const deadEnds = exits.flatMap(
      (exit) => (exit.toMap && portalProblem(exit, this.#served.get(exit.toMap)?.summary.arrivals)) || [],
    );
    return [...warnings, ...deadEnds.map(({ place, cause }) => describeProblem(file, place, cause))];
  }

  /** Each problem is logged once for as long as it lasts. */
  #report(problems: string[]): void {
    const current = new Set(problems);
    for (const problem of current.difference(this.#problems)) this.#log.warn(problem);
    this.#problems = current;
  }
}
