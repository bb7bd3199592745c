import { globSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { SAMPLES } from "./testing/files/samples.ts";

const packages = join(import.meta.dirname, "../../..");
const TAKES_IN_A_FILE =
  /reading\.(text|bytes|companionText)\(|readFile(Sync)?\(|createReadStream\(|TextDecoder|unzipSync\(|createGunzip\(|\.(arrayBuffer|text|bytes)\(\)/;

/** By the kind of sample that reaches the same parser. Uploads are fuzzed through their routes as well. */
const FUZZED = {
  tmj: [
    "maps/src/formats/reading.ts",
    "maps/src/formats/read-map.ts",
    "server/src/maps/map-files.ts",
    "server/src/maps/map-location.ts",
    "server/src/maps/survey.ts",
    "server/src/publishing/namesakes.ts",
    "server/src/publishing/upload-tasks.ts",
  ],
  tmx: ["maps/src/formats/tiled/companions.ts", "maps/src/formats/tiled/declared-size.ts"],
  maze: ["maps/src/formats/text/maze.ts"],
  png: ["maps/src/formats/picture/read-picture.ts", "maps/src/formats/picture/picture-settings.ts"],
  scenario: ["cli/src/path-queries.ts"],
  species: ["server/src/species/bestiary.ts"],
  "Huarong layout": ["server/src/tables/layout-shelf.ts", "client/src/puzzles/panels/layouts-panel.tsx"],
  "tiles batch": ["cli/src/solve-input.ts"],
  "load-test report": ["loadtest/src/report/earlier.ts"],
  backup: ["cli/src/restore.ts", "server/src/backup/backup-format.ts"],
  zip: ["client/src/editor/files/brought-files.ts", "client/src/editor/files/find-maps.ts"],
};

/** These take in only what the game itself has written, or parse nothing. */
const NO_READERS = [
  "client/src/editor/server/requests.ts",
  "client/src/editor/server/served-maps.ts",
  "client/src/puzzles/board/handles.tsx",
  "client/src/terrain/loaded-scene.ts",
  "client/src/terrain/scene-stream.ts",
  "loadtest/src/bots/ground.ts",
  "loadtest/src/run/scrape.ts",
  "server/src/heroes/admission.ts",
  "server/src/http/admin-token.ts",
  "server/src/publishing/shipped-files.ts",
];

test("all code that takes in a file has a kind of sample, or is known to need none", () => {
  const exclude = ["{build,content,e2e}/**", "**/testing/**", "**/*.test.ts"];
  const found = globSync("*/src/**/*.{ts,tsx}", { cwd: packages, exclude }).filter((file) =>
    TAKES_IN_A_FILE.test(readFileSync(join(packages, file), "utf8")),
  );
  expect(found.sort()).toEqual([...Object.values(FUZZED).flat(), ...NO_READERS].sort());
  expect(Object.keys(SAMPLES)).toEqual(expect.arrayContaining(Object.keys(FUZZED)));
});

test("every format of map has a kind of sample", () => {
  const [, formats] = /type MapFormat =([^;]+)/.exec(
    readFileSync(join(packages, "maps/src/formats/reading.ts"), "utf8"),
  )!;
  const sampled = new Set(Object.values(SAMPLES).flatMap(({ format }) => format ?? []));
  expect(sampled).toEqual(new Set(formats.match(/[\w-]+/g)));
});
