import { expect, test } from "vitest";
import { textProperty } from "./properties.ts";

test("a property of a class reads as text that shows what it holds", () => {
  const properties = [{ name: "Radius", type: "class", value: { toString: 1 } }];
  expect(textProperty({ properties }, "radius")).toBe('{"toString":1}');
});
