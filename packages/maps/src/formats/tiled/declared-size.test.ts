import { expect, test } from "vitest";
import { checkDeclaredSize } from "./declared-size.ts";

const check = (text) => () => checkDeclaredSize(Buffer.from(text));
const json = (fields, layer = {}) =>
  JSON.stringify({
    height: 9,
    infinite: false,
    ...fields,
    layers: [{ data: "0".repeat(9000), ...layer }],
    width: fields.side ?? 9,
  });

test("an oversized map is refused from the ends of its file", () => {
  expect(check('<?xml version="1.0"?><map tilewidth="16" width="4000" height="9"><layer')).toThrow("is 4000×9 cells");
  expect(check(json({ side: 4000 }))).toThrow("is 4000×9 cells");
});

test("the sizes of other things, and of infinite maps, are not the map's", () => {
  expect(check('<map tilewidth="4000" width="9" height="9"><image width="4000"')).not.toThrow();
  expect(check('<map width="4000" height="9" infinite="1">')).not.toThrow();
  expect(check(json({ side: 4000, infinite: true }))).not.toThrow();
  expect(check(json({ tileheight: 4000 }, { width: 4000 }))).not.toThrow();
});
