import * as fc from "fast-check";
import { expect, test } from "vitest";
import { moved, overlaps, transformedBounds, union } from "./geometry.ts";
import { needsOf } from "./placements.ts";
import { anyLayout } from "./testing/layouts.ts";
import { layer, picture, sceneOf } from "./testing/scenes.ts";

const images = { tall: picture(50, 90, () => [1, 2, 3, 255]), wide: picture(700, 20, () => [4, 5, 6, 255]) };
const boundsOf = ({ frames }) =>
  frames[0].map(([, , , width, height, x, y]) => ({ x, y, width, height })).reduce(union);
const fraction = fc.double({ min: -0.1, max: 1, noNaN: true });

test("a window gets all that shows in it, in the whole map's order, from no more than the pieces that it asks for", async () => {
  const property = fc.asyncProperty(anyLayout, fraction, fraction, async (layout, across, down) => {
    const [width, height] = [60 + 9 * layout.width, 60 + 9 * layout.height];
    const objects = Array.from({ length: 300 }, (_, index) => ({
      ...{ name: "", type: "", visible: true, gid: 1 + (index % 2), width: 0, height: 0, rotation: index * 7 },
      ...{ x: ((index * 37) % width) * layout.tileHeight, y: ((index * 53) % height) * layout.tileHeight },
    }));
    const { content, manifest, placedIn } = await sceneOf(
      {
        ...{ orientation: layout.orientation, staggeraxis: layout.staggerAxis, staggerindex: layout.staggerIndex },
        ...{ width, height, tilewidth: layout.tileWidth, tileheight: layout.tileHeight },
        layers: [
          layer("tilelayer", { data: new Uint32Array(width * height).map((_, at) => Number(at % 3 === 0)) }),
          layer("imagelayer", { image: "wide", repeatx: true }),
          layer("objectgroup", { objects }),
        ],
      },
      images,
    );
    const { pixelWidth, pixelHeight } = content.projection;
    const window = { x: across * pixelWidth, y: down * down * pixelHeight - 50, width: 300, height: 200 };
    const shows = ({ sprite, matrix, x, y }) =>
      overlaps(moved(transformedBounds(boundsOf(manifest.sprites[sprite]), matrix), x, y), window);
    const { dataOf } = content;
    for (const [index, each] of manifest.layers.entries()) {
      content.dataOf = dataOf;
      const expected = placedIn(index, { x: -5e4, y: -5e4, width: 1e5, height: 1e5 }).filter(shows);
      const { pieces, pages } = needsOf(content, each, window);
      content.dataOf = (piece) => (pieces.includes(piece) ? dataOf(piece) : undefined);
      expect(placedIn(index, window).filter(shows)).toEqual(expected);
      expect(
        expected.flatMap(({ sprite }) => manifest.sprites[sprite].frames[0]).every(([page]) => pages.includes(page)),
      ).toBe(true);
    }
  });
  await fc.assert(property, { seed: 1, numRuns: 15 });
});
