/** The editor's script time on the largest map, in Chromium. Run it after a build. */
import { join } from "node:path";
import { openCanvasRig } from "../src/testing/canvas-rig.ts";
import { dist } from "../src/testing/game.ts";

const WINDOW = { width: 1280, height: 720 };
const SIDE_CELLS = 2048;
const STROKE_FRAMES = 40;

/** The page's own `rig`, which has all of `@surefoot/maps/editing`. */
// biome-ignore lint/suspicious/noExplicitAny: it lives in the browser
declare const rig: any;

/** Each frame moves a brush of five cells on by three, from the edit to the end of drawing. */
async function timeStroke({ ink, zoom, frames }: { ink: string; zoom: number; frames: number }): Promise<string> {
  const { editor, canvas } = rig;
  const middle = { x: editor.document.width >> 1, y: editor.document.height >> 1 };
  const cellAt = (frame: number): object => ({
    x: middle.x + Math.round(18 * Math.sin(frame / 6)),
    y: middle.y - 15 + (frame >> 1),
  });
  canvas.camera.centreOn(middle);
  canvas.camera.zoomBy(zoom / canvas.camera.zoom);
  canvas.show({ grid: true, obstacles: true, markers: true });
  await rig.frame();
  const [tree] = rig.gidsOf(editor.document.tilesets[1]);
  // The palette has shown it by the time that anyone places it.
  await canvas.pictureOf(tree);
  const times: number[] = [];
  for (let frame = 0; frame < frames; frame++) {
    await new Promise((resolve) => setTimeout(resolve, 50));
    const startMs = performance.now();
    const area = rig.lineArea(cellAt(frame), cellAt(frame + 1), 5);
    if (ink === "trees") rig.placeScenery(editor, tree, cellAt(frame));
    else rig.paint(editor, ink === "obstacle" ? { kind: ink } : rig.inkOf(ink), area);
    canvas.show({ brush: area });
    await rig.frame();
    times.push(performance.now() - startMs);
  }
  editor.undo();
  const [median, high, most] = [0.5, 0.95, 1].map((share) =>
    times.toSorted((a, b) => a - b)[Math.round(share * (frames - 1))].toFixed(1),
  );
  return `median ${median} ms, 95th percentile ${high} ms, worst ${most} ms`;
}

const { page, errors, close } = await openCanvasRig(join(dist, "worlds"), WINDOW);

async function time(title: string, script: string): Promise<void> {
  const tookMs = await page.evaluate(`(async () => {
    const startMs = performance.now();
    ${script};
    await rig.frame();
    return performance.now() - startMs;
  })()`);
  console.log(`${title}: ${Math.round(Number(tookMs))} ms`);
}

async function stroke(title: string, ink: string, zoom: number): Promise<void> {
  console.log(
    `${title}, ${ink} at zoom ${zoom}: ${await page.evaluate(timeStroke, { ink, zoom, frames: STROKE_FRAMES })}`,
  );
}

try {
  for (const shape of ["square", "diamond"]) {
    const title = `${shape} ${SIDE_CELLS}×${SIDE_CELLS}`;
    const size = JSON.stringify({ shape, width: SIDE_CELLS, height: SIDE_CELLS });
    await time(`${title}, making and opening`, `await rig.open(await rig.newMap(${size}, rig.source))`);
    await time(`${title}, opening again`, "await rig.open(rig.editor.document)");
    for (const zoom of shape === "square" ? [2, 1, 0.5, 0.125] : [1, 0.25]) await stroke(title, "water", zoom);
    await stroke(title, "obstacle", 1);
    await stroke(title, "trees", 1);
    const fill =
      'const ink = rig.inkOf("water"); rig.paint(rig.editor, ink, rig.floodArea(rig.editor, ink, { x: 0, y: 0 }))';
    await time(`${title}, filling all with water`, fill);
    await time(`${title}, undoing that`, "rig.editor.undo()");
  }
  await time("valley, opening", 'await rig.open(await rig.read("valley.tmj"))');
  await stroke("valley", "water", 1);
  await stroke("valley", "trees", 1);
  if (errors.length > 0) throw new AggregateError(errors);
} finally {
  await close();
}
