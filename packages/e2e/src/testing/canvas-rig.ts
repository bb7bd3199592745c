import { existsSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { build } from "esbuild";
import { launchBrowser } from "./browser.ts";

const PAGE = '<body style="margin:0;background:#808080"><script type="module" src="page.js"></script>';

/** The editor's canvas alone in a window, with the files of one folder. */
export async function openCanvasRig(folder: string, viewport: { width: number; height: number }) {
  const entry = join(import.meta.dirname, "../../../client/src/editor/canvas/testing/canvas-page.ts");
  const { outputFiles } = await build({ entryPoints: [entry], bundle: true, format: "esm", write: false });
  const browser = await launchBrowser();
  const page = await browser.newPage({ viewport, reducedMotion: "reduce" });
  const errors: unknown[] = [];
  page.on("pageerror", (error) => errors.push(error.stack));
  await page.route("**/*", (route) => {
    const [, first, ...parts] = decodeURIComponent(new URL(route.request().url()).pathname).split("/");
    const path = join(folder, ...parts);
    if (first === "page.js") return route.fulfill({ contentType: "text/javascript", body: outputFiles[0].text });
    if (first !== "files") return route.fulfill({ contentType: "text/html", body: PAGE });
    if (!existsSync(path)) return route.fulfill({ status: 404 });
    return route.fulfill(parts.at(-1) === "" ? { json: readdirSync(path) } : { path });
  });
  await page.goto("http://127.0.0.1/");
  await page.waitForFunction("window.rig", undefined, { polling: 100 });
  return { page, errors, close: () => browser.close() };
}
