import { findFamilies, mapIdOf } from "./map-finder.ts";
import type { ServedMap } from "./map-loader.ts";
import { type MapPool, runMapTask } from "./map-tasks.ts";
import { type FamilySurvey, stampOf } from "./survey.ts";

/** What is known of the maps in one folder. A map's summary stays the same object for as long as its files do not change. */
export class MapFolder {
  readonly path: string;
  readonly #origin: ServedMap["origin"];
  readonly #pool: MapPool;
  #surveys = new Map<string, FamilySurvey>();

  constructor(path: string, origin: ServedMap["origin"], pool: MapPool) {
    this.path = path;
    this.#origin = origin;
    this.#pool = pool;
  }

  /** In order of file name. */
  get maps(): ServedMap[] {
    const served = [...this.#surveys.values()].flatMap(({ maps, digest }) =>
      maps.map((summary) => ({
        summary,
        origin: this.#origin,
        etag: `"file-${digest.slice(0, 16)}"`,
        locate: async () => ({ folder: this.path, file: summary.file }),
      })),
    );
    return served.sort((a, b) => (a.summary.file < b.summary.file ? -1 : 1));
  }

  get broken(): FamilySurvey["broken"] {
    return [...this.#surveys.values()].flatMap(({ broken }) => broken);
  }

  /** Reads again only what has changed, one map at a time, so that a map someone waits for can go in between. */
  async refresh(): Promise<void> {
    const surveys = new Map<string, FamilySurvey>();
    for (const family of await findFamilies(this.path)) {
      const key = family.join("\0");
      const known = this.#surveys.get(key);
      surveys.set(key, known && (await this.#isCurrent(known)) ? known : await this.#survey(family));
    }
    this.#surveys = surveys;
  }

  async #isCurrent({ stamps }: FamilySurvey): Promise<boolean> {
    const unchanged = [...stamps].map(async ([file, stamp]) => (await stampOf(this.path, file)) === stamp);
    return (await Promise.all(unchanged)).every(Boolean);
  }

  async #survey(family: string[]): Promise<FamilySurvey> {
    try {
      return await runMapTask(this.#pool, "surveyFamily", { folder: this.path, family });
    } catch (error) {
      const message = `${family[0]}: reading it stopped the worker: ${(error as Error).message}`;
      const stamps = await Promise.all(family.map(async (file) => [file, await stampOf(this.path, file)] as const));
      return {
        maps: [],
        broken: [{ id: mapIdOf(family[0]), file: family[0], message }],
        stamps: new Map(stamps),
        digest: "",
      };
    }
  }
}
