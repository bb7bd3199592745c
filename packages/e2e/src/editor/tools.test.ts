import { afterAll, beforeAll, expect, test } from "vitest";
import { eventually, withBrowser } from "../testing/game-page.ts";
import { describeWith } from "../testing/requirements.ts";
import { serveMaps } from "../testing/test-server.ts";
import { atEditor, EDITOR_WINDOW } from "./testing/editor-page.ts";

describeWith(["Chromium"], "the editor's tools", () => {
  const { open } = withBrowser();
  let server: Awaited<ReturnType<typeof serveMaps>>;
  beforeAll(async () => {
    server = await serveMaps({}, { startMap: "valley" });
  });
  afterAll(() => server.stop());

  test("on a diamond map, a wall cuts ground off until it is moved, and every step is undone", async () => {
    const host = atEditor(await open(`${server.url}editor`, EDITOR_WINDOW));
    const { page } = host;
    const hint = () => page.getByRole("status").textContent();
    const everyRow = (row: string) => Array(6).fill(row);
    await host.create("Ridge", 8, 6, "Diamond map");
    await host.take("Obstacles", "obstacle");
    await host.cover(2, 0, 2, 5);
    await host.press("12 cells cannot be reached");
    await eventually(() => page.getByTestId("cursor-cell").textContent()).toMatch(/^[01],/);

    await page.keyboard.press("p");
    await host.putAt(0, 0);
    await host.putAt(4, 0);
    await eventually(hint).toContain("There is no way there");
    await host.putAt(3, 0);
    await host.putAt(6, 4);
    await eventually(hint).toBe("The walk is 5.0 cells long.");

    await page.keyboard.press("f");
    await host.putAt(0, 0);
    expect(await host.obstacles()).toEqual(everyRow("11100000"));
    await page.keyboard.press("Control+z");
    await host.cover(2, 0, 2, 5, "Select and move");
    await page.keyboard.press("ArrowLeft");
    await page.keyboard.press("ArrowLeft");
    await page.keyboard.press("Control+c");
    await page.keyboard.press("Escape");
    await host.goTo(7, 0);
    await page.keyboard.press("Control+v");
    expect(await host.obstacles()).toEqual(everyRow("10000001"));
    await page.getByText("None found.").waitFor();

    for (let step = 0; step < 4; step++) await page.keyboard.press("Control+z");
    expect(await host.obstacles()).toEqual(everyRow("00000000"));
    expect(await page.getByRole("button", { name: "Undo" }).isDisabled()).toBe(true);
  });

  test("scenery that is picked, put down again and rubbed out takes its obstacle along, and a resized map keeps it", async () => {
    const host = atEditor(await open(`${server.url}editor`, EDITOR_WINDOW));
    const { page } = host;
    await host.create("Copse", 16, 8);
    await host.take("Scenery", "peach");
    await host.putAt(3, 6);
    await host.take("Terrain", "water");
    await page.keyboard.press("i");
    await host.putAt(3, 4);
    await host.putAt(13, 6);
    expect((await host.obstacles())[6]).toBe("0001000000000100");
    await page.keyboard.press("e");
    await host.putAt(3, 6);
    await host.press("Resize");
    await page.getByLabel("Width").fill("6");
    await page.getByLabel("top right").press("Space");
    await host.press(/^Resize$/);
    expect((await host.obstacles())[6]).toBe("000100");
  });
});
