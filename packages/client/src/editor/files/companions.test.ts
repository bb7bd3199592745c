import { expect, test } from "vitest";
import { findCompanion } from "./companions.ts";

test("a companion is found by its name when its folders are not known", () => {
  expect(findCompanion("../art/Tiles.PNG", ["town.tmx", "tiles.png"])).toBe("tiles.png");
  expect(findCompanion("C:/maps/cafe\u0301.png", ["café.png"])).toBe("café.png");
  expect(findCompanion("tiles.png", ["old-tiles.png", "tiles.png/notes.txt"])).toBeUndefined();
});

test("of several with one name, the one in the right folder is taken", () => {
  const paths = ["game/summer/tiles.png", "game/winter/tiles.png", "tiles.png"];
  expect(findCompanion("tiles.png", paths)).toBe("tiles.png");
  expect(findCompanion("../winter/tiles.png", paths)).toBe("game/winter/tiles.png");
});
