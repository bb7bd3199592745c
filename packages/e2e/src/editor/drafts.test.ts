import { afterAll, beforeAll, expect, test } from "vitest";
import { eventually, withBrowser } from "../testing/game-page.ts";
import { describeWith } from "../testing/requirements.ts";
import { serveMaps } from "../testing/test-server.ts";
import { atEditor, EDITOR_WINDOW } from "./testing/editor-page.ts";

describeWith(["Chromium"], "the editor's drafts", () => {
  const { open, openTab } = withBrowser();
  let server: Awaited<ReturnType<typeof serveMaps>>;
  beforeAll(async () => {
    server = await serveMaps({}, { startMap: "valley" });
  });
  afterAll(() => server.stop());

  test("a draft survives a reload, and two tabs that change it each keep their own", async () => {
    const first = atEditor(await open(`${server.url}editor`, EDITOR_WINDOW));
    // More than one band of tiles, with the strokes across the seam.
    await first.create("Moor", 400, 328);
    await first.take("Obstacles", "obstacle");
    await first.drag([-60, -60], [60, 60]);
    await first.draftBecomes("kept");
    const shared = await first.obstacles();
    expect(shared.slice(162, 166).every((row) => row.includes("1"))).toBe(true);

    const second = atEditor(await openTab(first.page.context(), first.page.url()));
    expect(await second.obstacles()).toEqual(shared);
    await second.take("Terrain", "water");
    await second.drag([-100, 60], [-60, 100]);
    await second.draftBecomes("kept");
    await first.drag([100, -60], [60, -100]);
    await first.draftBecomes("copied");

    const tables = [await first.obstacles(), await second.obstacles()];
    expect(new Set([shared, ...tables].map(String)).size).toBe(3);
    for (const [index, tab] of [first, second].entries()) {
      await tab.page.reload();
      expect(await tab.obstacles()).toEqual(tables[index]);
    }
    await first.press("Maps");
    await eventually(() => first.page.getByRole("button", { name: /^Moor/ }).count()).toBe(2);
  });

  test("a browser that cannot keep the draft says so, and asks before the map is left", async () => {
    const host = atEditor(await open(`${server.url}editor`, EDITOR_WINDOW));
    await host.create("Fen", 20, 20);
    await host.draftBecomes("kept");
    await host.page.evaluate(() => {
      IDBObjectStore.prototype.put = () => {
        throw new DOMException("The disk is full", "QuotaExceededError");
      };
    });
    await host.drag([0, 0], [40, 0]);
    await host.draftBecomes("failed");
    await host.press("Maps");
    await host.page.getByText("your changes will be lost").waitFor();
    await host.press("Cancel");
    expect(await host.page.getByRole("button", { name: "Undo" }).isEnabled()).toBe(true);
  });
});
