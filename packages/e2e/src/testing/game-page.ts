import { decode } from "fast-png";
import type { BrowserContext, BrowserContextOptions, Page } from "playwright-core";
import { afterAll, afterEach, beforeAll, expect } from "vitest";
import { drawSeldom, launchBrowser } from "./browser.ts";

/** Small, since every pixel is drawn in software. It shows 40 by 25 cells, pixel for pixel. */
export const WINDOW = { width: 640, height: 400 };
/** Wide enough that the status panel leaves the middle free. It shows 50 by 25 cells, pixel for pixel. */
export const WIDE_WINDOW = { width: 800, height: 400 };

export const eventually = <T>(read: () => T) => expect.poll(read, { timeout: 20_000, interval: 50 });

/** Reads the page as a player does. */
export function watchPage(page: Page) {
  const text = async (name: string) => (await page.getByTestId(name).textContent())!;
  const point = async (name: string) => {
    const [x, y] = (await text(name)).split(",").map(Number);
    return { x, y };
  };
  return {
    page,
    text,
    point,
    cell: () => text("hero-cell"),
    outcome: () => page.getByTestId("last-outcome").getAttribute("data-outcome"),
    becomes: (state: string) => page.waitForSelector(`[data-testid=connection][data-state=${state}]`),
    /** How many pixels of a part of the window pass a test of their red, green and blue. */
    async countPixels(clip, passes: (red: number, green: number, blue: number) => boolean) {
      const { data, channels } = decode(await page.screenshot({ clip }));
      let count = 0;
      for (let at = 0; at < data.length; at += channels) count += Number(passes(data[at], data[at + 1], data[at + 2]));
      return count;
    },
  };
}

type WindowOptions = BrowserContextOptions & { everyFrame?: boolean };

/** One Chromium for a suite. Each test's windows are closed after it, and an uncaught error in any of them fails it. */
export function withBrowser(...args: string[]) {
  let browser: Awaited<ReturnType<typeof launchBrowser>>;
  const errors: string[] = [];
  beforeAll(async () => {
    browser = await launchBrowser(...args);
  });
  afterEach(async () => {
    await Promise.all(browser.contexts().map((context) => context.close()));
    expect(errors.splice(0)).toEqual([]);
  });
  afterAll(() => browser.close());

  async function openTab(context: BrowserContext, url: string) {
    const page = await context.newPage();
    page.on("pageerror", (error) => errors.push(error.stack ?? error.message));
    await page.goto(url);
    return watchPage(page);
  }
  async function open(url: string, { everyFrame, ...options }: WindowOptions = {}) {
    const context = await browser.newContext({ viewport: WINDOW, ...options });
    if (!everyFrame) await drawSeldom(context);
    return openTab(context, url);
  }
  async function play(url: string, options?: WindowOptions) {
    const game = await open(url, options);
    await game.becomes("online");
    return game;
  }
  return { open, openTab, play };
}

/** Where a cell of `yardWith`'s 640×320 map is in a window that shows all of it. */
export function inYard(x: number, y: number, { width, height } = WINDOW): [number, number] {
  return [(width - 640) / 2 + 16 * x + 8, (height - 320) / 2 + 16 * y + 8];
}
