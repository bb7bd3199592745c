import { readFile } from "node:fs/promises";
import type { Page } from "playwright-core";
import { ADMIN_TOKEN } from "../../testing/game.ts";
import { eventually } from "../../testing/game-page.ts";

/** Room for both columns, and no more, since every pixel is drawn in software. */
export const EDITOR_WINDOW = { viewport: { width: 1000, height: 600 }, reducedMotion: "reduce" } as const;

/** Works the editor as a host does. */
export function atEditor({ page }: { page: Page }) {
  const surface = page.getByRole("application");
  const press = (name: string | RegExp) => page.getByRole("button", { name }).last().click();
  const cursor = async () => (await page.getByTestId("cursor-cell").textContent())!.split(",").map(Number);
  const opened = (title: string) => page.getByRole("heading", { name: title, level: 1, exact: true }).waitFor();

  /** Moves the cursor with the arrow keys. */
  async function goTo(x: number, y: number) {
    await surface.press("ArrowRight");
    await surface.press("ArrowLeft");
    const [fromX, fromY] = await cursor();
    for (const [steps, back, forth] of [
      [x - fromX, "ArrowLeft", "ArrowRight"],
      [y - fromY, "ArrowUp", "ArrowDown"],
    ] as const) {
      const key = steps < 0 ? back : forth;
      for (let left = Math.abs(steps); left > 0; left -= left >= 8 ? 8 : 1) {
        await page.keyboard.press(left >= 8 ? `Shift+${key}` : key);
      }
    }
    await eventually(cursor).toEqual([x, y]);
  }

  return {
    page,
    press,
    opened,
    goTo,
    async create(title: string, width: number, height: number, shape = "Square map") {
      await press(shape);
      await page.getByLabel("Name").fill(title);
      await page.getByLabel("Width").fill(String(width));
      await page.getByLabel("Height").fill(String(height));
      await page.keyboard.press("Enter");
      await opened(title);
    },
    async take(palettePage: string, name: string) {
      await page.getByRole("region", { name: "Palette" }).getByRole("button", { name: palettePage }).first().click();
      await page
        .getByTitle(new RegExp(`^${name}$`, "i"))
        .first()
        .click();
    },
    async putAt(x: number, y: number) {
      await goTo(x, y);
      await page.keyboard.press("Enter");
    },
    /** Drags out a box by keyboard. */
    async cover(left: number, top: number, right: number, bottom: number, tool = "Rectangle") {
      await press(tool);
      await goTo(left, top);
      await page.keyboard.down("Enter");
      await goTo(right, bottom);
      await page.keyboard.up("Enter");
    },
    /** With the mouse, through points given in pixels from the middle of the view. */
    async drag(...points: [number, number][]) {
      const { x, y, width, height } = (await surface.boundingBox())!;
      for (const [index, [across, down]] of points.entries()) {
        await page.mouse.move(x + width / 2 + across, y + height / 2 + down);
        if (index === 0) await page.mouse.down();
      }
      await page.mouse.up();
    },
    /** A real drop, which can hold folders. */
    async drop(...files: string[]) {
      const session = await page.context().newCDPSession(page);
      const data = { items: [], files, dragOperationsMask: 1 };
      for (const type of ["dragEnter", "dragOver", "drop"] as const) {
        await session.send("Input.dispatchDragEvent", { type, x: 500, y: 300, data });
      }
    },
    async signIn() {
      await page.getByLabel("Admin token", { exact: true }).fill(ADMIN_TOKEN);
      await page.keyboard.press("Enter");
    },
    draftBecomes: (state: string) => page.waitForSelector(`[data-testid=draft][data-state=${state}]`),
    async save(format: string) {
      await press(/^Save$/);
      const [download] = await Promise.all([page.waitForEvent("download"), press(format)]);
      return download;
    },
    /** The rows of the obstacle table that it saves, with no commas. */
    async obstacles() {
      const table = await readFile(await (await this.save("Obstacle table")).path(), "utf8");
      return table.replaceAll(",", "").trim().split("\n").slice(1);
    },
  };
}
