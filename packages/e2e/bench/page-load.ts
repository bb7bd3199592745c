/**
 * What a player waits for on a 10 Mbit/s link, with an empty cache and a server that has just started. Run it after a
 * build. `--waterfall` lists the first visit's requests.
 */
import type { Page } from "playwright-core";
import { launchBrowser } from "../src/testing/browser.ts";
import { startGame } from "../src/testing/game.ts";

const WINDOW = { width: 1280, height: 720 };
const LINK = { offline: false, latency: 40, downloadThroughput: 10e6 / 8, uploadThroughput: 10e6 / 8 };
/** Over plain HTTP under a name of its own a browser does not offer Brotli, so this is the larger case. */
const LAN_NAME = "classroom.test";
const ONLINE = "[data-testid=connection][data-state=online]";

/** Times an action by the page's own clock, until an element appears, and counts what was downloaded meanwhile. */
async function report(page: Page, title: string, awaited: string, act: () => Promise<unknown>): Promise<void> {
  const sinceMs = page.url() === "about:blank" ? 0 : await page.evaluate(() => performance.now());
  await act();
  const reading = await page.waitForFunction(
    ([selector, fromMs]) => {
      const requests = performance.getEntriesByType("resource") as PerformanceResourceTiming[];
      const sizes = requests.filter(({ startTime }) => startTime >= fromMs).map(({ transferSize }) => transferSize);
      return document.querySelector(selector) && { elapsedMs: performance.now() - fromMs, sizes };
    },
    [awaited, sinceMs] as const,
    { polling: 10, timeout: 120_000 },
  );
  const { elapsedMs = 0, sizes = [] } = (await reading.jsonValue()) ?? {};
  const kilobytes = Math.round(sizes.reduce((sum, size) => sum + size, 0) / 1000);
  console.log(`${title}: ${Math.round(elapsedMs)} ms, ${kilobytes} kB in ${sizes.length} requests`);
}

async function printWaterfall(page: Page): Promise<void> {
  const requests = await page.evaluate(() => performance.getEntriesByType("resource").map((entry) => entry.toJSON()));
  for (const { name, startTime, responseEnd, transferSize } of requests) {
    const columns = [startTime, responseEnd, transferSize].map((figure) => String(Math.round(figure)).padStart(7));
    console.log(columns.join(""), new URL(name).pathname);
  }
}

const game = await startGame();
const browser = await launchBrowser(`--host-resolver-rules=MAP ${LAN_NAME} 127.0.0.1`);
const url = game.url.replace("127.0.0.1", LAN_NAME);

async function openEmptyTab(): Promise<Page> {
  const page = await browser.newPage({ viewport: WINDOW });
  const session = await page.context().newCDPSession(page);
  await session.send("Network.enable");
  await session.send("Network.emulateNetworkConditions", LINK);
  return page;
}

try {
  for (const who of ["The server's first player", "A later player"]) {
    const page = await openEmptyTab();
    await report(
      page,
      `${who}, from a direct link to a walk that the server has answered`,
      "[data-outcome]",
      async () => {
        await page.goto(`${url}?map=valley&name=Bench`, { waitUntil: "commit" });
        await page.waitForFunction((online) => document.querySelector(online), ONLINE, { polling: 10 });
        await page.keyboard.down("KeyD");
      },
    );
    if (process.argv.includes("--waterfall")) await printWaterfall(page);
    await page.close();
  }

  const page = await openEmptyTab();
  const press = (name: string): Promise<void> => page.getByRole("button", { name }).dispatchEvent("click");
  await report(page, "The title screen", "[name=map]", () => page.goto(url, { waitUntil: "commit" }));
  await page.waitForLoadState("networkidle");
  await page.getByLabel("The Teahouse").check();
  await report(page, "Joining the teahouse from it", ONLINE, () => press("Set out"));
  await report(page, "A click's answer", "[data-outcome]", () =>
    page.mouse.click(WINDOW.width / 2, WINDOW.height - 200),
  );
  await press("Menu");
  await report(page, "A change of map, to the valley", `.play:not(:has(dialog)) ${ONLINE}`, () => press("Back to"));
} finally {
  await browser.close();
  await game.stop();
}
