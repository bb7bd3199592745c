import { findFamilies, mapIdOf } from "./map-finder.ts";
import { type MapPool, runMapTask } from "./map-tasks.ts";
import { type FamilySurvey, type MapSummary, stampOf } from "./survey.ts";

/** What is known of the maps in one folder. A map's summary stays the same object for as long as its files do not change. */
export class MapFolder {
  readonly path: string;
  readonly #pool: MapPool;
  #surveys = new Map<string, FamilySurvey>();

  constructor(path: string, pool: MapPool) {
    this.path = path;
    this.#pool = pool;
  }

  /** In order of file name. */
  get maps(): MapSummary[] {
    return [...this.#surveys.values()].flatMap(({ maps }) => maps).sort((a, b) => (a.file < b.file ? -1 : 1));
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
      return { maps: [], broken: [{ id: mapIdOf(family[0]), message }], stamps: new Map(stamps) };
    }
  }
}
