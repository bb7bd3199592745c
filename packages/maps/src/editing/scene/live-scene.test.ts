import * as fc from "fast-check";
import { expect, test } from "vitest";
import { derivePlayable } from "../../playable/derive-playable.ts";
import { createProjection } from "../../projection.ts";
import { buildScene } from "../../scene/build-scene.ts";
import { blankPicture, copyBox } from "../../scene/picture.ts";
import { forEachPlacement } from "../../scene/placements.ts";
import { MapEditor } from "../map-editor.ts";
import { anyEdit, applyEdit } from "../testing/any-edit.ts";
import { SHAPES, smallMap, smallSource } from "../testing/small-maps.ts";
import { LiveScene } from "./live-scene.ts";
import { Overview } from "./overview.ts";

const sources = { source: smallSource, shippedSource: smallSource };
const EVERYWHERE = { x: -1e4, y: -1e4, width: 2e4, height: 2e4 };

/** All that would be drawn, each sprite named by the colour that its page has for it. */
function drawingOf(content, layers, sprites, pages) {
  return layers.flatMap(({ reach, patches, parts, slot, ...look }, index) => {
    const lines = [JSON.stringify(look)];
    forEachPlacement(content, layers[index], EVERYWHERE, (sprite, ...place) => {
      const [[page, x, y]] = sprites[sprite].frames[0];
      const at = (y * pages[page].width + x) * 4;
      lines.push(`${pages[page].data.subarray(at, at + 4)} at ${place}`);
    });
    return lines.join("\n");
  });
}

async function servedDrawing(document) {
  const { playable } = derivePlayable(document);
  const pieces = [];
  const store = (piece) => pieces.push(piece) - 1;
  const spawns = [{ at: { x: 0, y: 0 } }];
  const { manifest } = await buildScene(
    document,
    { ...playable, spawns },
    { ...sources, storeData: store, storeImage: store },
  );
  const content = {
    ...manifest,
    projection: createProjection(manifest.layout),
    dataOf: (piece) => pieces[piece].buffer,
  };
  return drawingOf(
    content,
    manifest.layers,
    manifest.sprites,
    manifest.pages.map((page) => pieces[page]),
  );
}

const liveDrawing = ({ chunks, art }) => drawingOf(chunks.content, chunks.layers, art.sprites, art.pages);

test.each(Object.keys(SHAPES))(
  "the scene of a %s map that follows edits and undos is the one that the server builds",
  async (shape) => {
    await fc.assert(
      fc.asyncProperty(fc.array(fc.option(anyEdit), { minLength: 10, maxLength: 16 }), async (edits) => {
        const editor = new MapEditor(smallMap(shape));
        const scene = new LiveScene(editor, sources, async (picture) => picture);
        liveDrawing((await scene.update(false)).state);
        for (const edit of edits) {
          if (edit) applyEdit(editor, edit);
          else editor.undo();
          editor.commit();
          const hurried = liveDrawing((await scene.update(false)).state);
          const fresh = liveDrawing(
            (await new LiveScene(editor, sources, async (picture) => picture).update(false)).state,
          );
          // Until the editor rests, everything is in its place, but its depth may be yet to be decided.
          const placesOf = (drawing) =>
            drawing
              .flatMap((layer) => layer.split("\n").slice(1))
              .map((line) => line.replace(/(,[^,]*){2}$/, ""))
              .sort();
          expect(placesOf(hurried)).toEqual(placesOf(fresh));
        }
        expect(liveDrawing((await scene.update(true)).state)).toEqual(await servedDrawing(editor.document));
      }),
      { seed: 9, numRuns: 6 },
    );
  },
);

test("the overview, painted again only where edits show, is the one that is painted afresh", async () => {
  await fc.assert(
    fc.asyncProperty(
      fc.constantFrom(...Object.keys(SHAPES)),
      fc.array(
        anyEdit.filter(({ name }) => name !== "resize"),
        { minLength: 5, maxLength: 8 },
      ),
      async (shape, edits) => {
        const editor = new MapEditor(smallMap(shape));
        const follower = () => {
          const scene = new LiveScene(editor, sources, async (picture) => picture);
          const overview = new Overview(editor.projection.pixelWidth, editor.projection.pixelHeight);
          const whole = blankPicture(overview.width, overview.height);
          return async () => {
            const { state, changed } = await scene.update(true);
            overview.spoil(changed, { x: 0, y: 0 });
            for (let block = overview.paintNext(state.chunks); block; block = overview.paintNext(state.chunks)) {
              copyBox(block.picture, { ...block.at, x: 0, y: 0 }, whole, block.at.x, block.at.y);
            }
            return Buffer.from(whole.data);
          };
        };
        const follow = follower();
        await follow();
        for (const edit of edits) {
          applyEdit(editor, edit);
          await follow();
        }
        expect((await follow()).equals(await follower()())).toBe(true);
      },
    ),
    { seed: 9, numRuns: 12 },
  );
});
