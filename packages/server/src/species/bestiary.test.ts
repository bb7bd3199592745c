import { expect, test } from "vitest";
import { scratchFolder } from "../maps/testing/scratch-folder.ts";
import { surveySpecies } from "./bestiary.ts";

test("a misspelt prey is reported, and its hunter is served all the same", async () => {
  const folder = await scratchFolder({
    "fox.species.json": '{"like":"wolf","prey":["hen","rabit"],"fears":["hero"]}',
    "hen.species.json": '{"like":"sheep","fears":["Fox"]}',
  });
  const { bestiary, broken } = await surveySpecies(folder, new Map());
  expect(broken).toEqual([
    { id: "fox", file: "fox.species.json", message: 'fox.species.json, prey: there is no species "rabit"' },
  ]);
  expect(bestiary.get("fox")?.prey).toEqual(["hen", "rabit"]);
});
