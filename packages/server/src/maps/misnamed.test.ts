import { expect, test } from "vitest";
import { findFamilies } from "./map-finder.ts";
import { surveyFamily } from "./survey.ts";
import { scratchFolder } from "./testing/scratch-folder.ts";

test("a map saved under a name that is passed over is told the name to take", async () => {
  const misnamed = ["Yard.CSV", "hedges.maze.txt", "park_shadow.png"];
  const innocent = ["park.jpg", "notes.txt", "drop_shadow.png", "art/tree.png", "art/tree_shadow.png", "renamed.csv"];
  const files = [...misnamed, ...innocent, "renamed.map"];
  const folder = await scratchFolder(Object.fromEntries(files.map((file) => [file, "2,1\n0,1"])));
  const surveys = await Promise.all((await findFamilies(folder)).map((family) => surveyFamily({ folder, family })));
  expect(surveys.flatMap(({ maps }) => maps.map(({ id }) => id))).toEqual(["renamed"]);
  expect(surveys.flatMap(({ broken }) => broken.map(({ message }) => message))).toEqual([
    "Yard.CSV: to be served, it must be named Yard.map",
    "hedges.maze.txt: to be served, it must be named hedges.maze",
    "park_shadow.png: to be served, it must be named park.shadow.png",
  ]);
});
