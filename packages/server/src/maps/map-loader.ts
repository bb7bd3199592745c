import { MapError, type PlayableMap } from "@surefoot/maps";
import type { EditableMap } from "@surefoot/protocol";
import type { Logger } from "pino";
import type { MapLocation } from "./map-location.ts";
import { type MapPool, runMapTask } from "./map-tasks.ts";
import { type SceneFiles, SceneStore } from "./scene-routes.ts";
import type { MapSummary } from "./survey.ts";

export interface LoadedMap {
  id: string;
  shipped: boolean;
  playable: PlayableMap;
  navigation: SharedArrayBuffer;
  /** Relative to the page. */
  sceneUrl: string;
  /** Call it once no search on `navigation` is under way: the buffer will be written again. */
  release(): void;
}

export interface ServedMap extends Pick<EditableMap, "origin" | "etag"> {
  summary: MapSummary;
  locate(): Promise<MapLocation>;
}

/** A page that was told of a scene just before another replaced it can still load it for this long. */
const SCENE_LINGER_MS = 20_000;

/** Prepares a map when it is first asked for, shares it, and lets it go with its last user. */
export class MapLoader {
  readonly scenes = new SceneStore();
  readonly #pool: MapPool;
  readonly #shippedFolder: string;
  readonly #log: Logger;
  readonly #inUse = new Map<MapSummary, { users: number; loading: Promise<LoadedMap> }>();
  /** The scene of the newest version of each map that is in use. */
  readonly #newest = new Map<string, SceneFiles>();
  /** Smallest first. Workers collect shared buffers late or never, so these are reused rather than dropped. */
  readonly #spares: SharedArrayBuffer[] = [];

  constructor(pool: MapPool, shippedFolder: string, log: Logger) {
    this.#pool = pool;
    this.#shippedFolder = shippedFolder;
    this.#log = log;
  }

  async load(map: ServedMap): Promise<LoadedMap> {
    const shared = this.#inUse.get(map.summary) ?? { users: 0, loading: this.#prepare(map) };
    this.#inUse.set(map.summary, shared);
    shared.users++;
    const loaded = await shared.loading.catch((error) => {
      this.#inUse.delete(map.summary);
      throw error;
    });
    let isReleased = false;
    const release = (): void => {
      if (isReleased) return;
      isReleased = true;
      if (--shared.users > 0) return;
      this.#inUse.delete(map.summary);
      loaded.release();
    };
    return { ...loaded, release };
  }

  async #prepare({ summary: { id, file }, origin, locate }: ServedMap): Promise<LoadedMap> {
    const location = await locate();
    const spare = this.#spares.pop();
    const prepared = await runMapTask(this.#pool, "prepareMap", {
      location,
      shippedFolder: this.#shippedFolder,
      spare,
      earlier: this.#newest.get(id)?.pieces,
    });
    if (spare && ("problem" in prepared || !prepared.usedSpare)) this.#keep(spare);
    if ("problem" in prepared) throw MapError.worded(prepared.problem);
    const { playable, navigation } = prepared;
    for (const warning of prepared.scene.warnings) this.#log.warn(`${file}: ${warning}`);
    const scene = this.scenes.add(prepared.scene);
    this.#newest.set(id, prepared.scene);
    const release = (): void => {
      if (this.#newest.get(id) === prepared.scene) this.#newest.delete(id);
      setTimeout(scene.release, SCENE_LINGER_MS).unref();
      this.#keep(navigation);
    };
    return { id, shipped: origin === "shipped", playable, navigation, sceneUrl: scene.sceneUrl, release };
  }

  #keep(buffer: SharedArrayBuffer): void {
    this.#spares.push(buffer);
    this.#spares.sort((a, b) => a.byteLength - b.byteLength);
  }
}
