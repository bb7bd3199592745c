import assert from "node:assert/strict";
import { createReadStream } from "node:fs";
import { readFile } from "node:fs/promises";
import { basename, dirname, join } from "node:path";
import { htmlReport, judge, readEarlier, summary } from "@surefoot/loadtest";
import { MapError, openMap, parseScenario } from "@surefoot/maps";
import { faultOf } from "@surefoot/puzzles";
import { restore } from "@surefoot/server/backup";
import { folderSource } from "@surefoot/server/map-files";
import { openPlayableMap } from "@surefoot/server/map-survey";
import { mapOf } from "@surefoot/world/testing";
import { readHuarong, readTiles } from "../../../../../cli/src/solve-input.ts";
import { filesFrom } from "../../../../../client/src/editor/files/brought-files.ts";
import { browserSource } from "../../../../../client/src/editor/files/browser-source.ts";
import { findMaps } from "../../../../../client/src/editor/files/find-maps.ts";
import { sampleReport } from "../../../../../loadtest/src/testing/sample-report.ts";
import { surveySpecies } from "../../../../../server/src/species/bestiary.ts";
import { assertWorded } from "../oracles.ts";
import { drawMap, liveIn, saveAndReopen } from "./live-map.ts";

function assertPlayable(questions) {
  for (const { puzzle } of questions) assert.equal(faultOf(puzzle), undefined);
}

/** `read` may refuse a file, with an error of the class `refusal`. Whatever it accepts has to get through `use`. */
export const READERS = {
  map: {
    refusal: MapError,
    async read(file: string) {
      const source = folderSource(dirname(file));
      return { source, map: await openPlayableMap(basename(file), source) };
    },
    async use({ source, map }) {
      map.warnings.forEach(assertWorded);
      await drawMap(map, source);
      liveIn(map.playable);
      await saveAndReopen(map, source);
    },
  },
  zip: {
    refusal: MapError,
    async read(file: string) {
      const files = await filesFrom({ target: { files: [new File([await readFile(file)], basename(file))] } });
      const source = browserSource((path) => files.get(path)?.(), [...files.keys()]);
      return Promise.all((await findMaps(files)).map((path) => openMap(path, source)));
    },
    use: (maps) => maps.flatMap(({ warnings }) => warnings).forEach(assertWorded),
  },
  scenario: {
    refusal: MapError,
    read: async (file: string) => parseScenario(file, await readFile(file, "utf8")),
    use: (queries) => assert(queries.every(({ from, to }) => [from.x, from.y, to.x, to.y].every(Number.isInteger))),
  },
  species: {
    refusal: Error,
    async read(file: string) {
      const { bestiary, broken } = await surveySpecies(dirname(file), new Map());
      if (broken.length > 0) throw new Error(broken[0].message);
      return bestiary;
    },
    use(bestiary) {
      const patrol = {
        points: [
          { x: 2, y: 2 },
          { x: 12, y: 8 },
        ],
        closed: false,
      };
      const group = (species) => ({ species, at: { x: 3, y: 3 }, count: 2, radiusCells: 4, patrol });
      liveIn(
        mapOf(16, 12, (x, y) => x === 6 && y < 8, { animals: [group("fox"), group("rabbit")] }),
        bestiary,
      );
    },
  },
  layout: { refusal: Error, read: (file: string) => readHuarong(file), use: assertPlayable },
  layouts: { refusal: Error, read: (file: string) => readHuarong(undefined, file), use: assertPlayable },
  boards: { refusal: Error, read: (file: string) => readTiles(undefined, undefined, file), use: assertPlayable },
  report: {
    refusal: Error,
    read: readEarlier,
    use(earlier) {
      const verdict = judge(sampleReport(), { failures: 0 }, earlier);
      assert.doesNotMatch(summary(verdict), /NaN|undefined/);
      assert.doesNotMatch(htmlReport(verdict), /<b>&amp;/);
    },
  },
  backup: {
    refusal: Error,
    read: (file: string) =>
      restore(createReadStream(file), { dataFolder: join(dirname(file), "data") }, { replace: false }),
    use: ({ rows }) => assert(Object.values(rows).every(Number.isInteger)),
  },
};
