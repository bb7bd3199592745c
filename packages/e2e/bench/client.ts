/** The client's script time with a crowd in snowfall, and what a hidden tab costs. Run it after a build. */
import { setTimeout as sleep } from "node:timers/promises";
import type { Browser } from "playwright-core";
import { launchBrowser } from "../src/testing/browser.ts";
import { hide } from "../src/testing/hiding.ts";
import { serveMaps, yardWith } from "../src/testing/test-server.ts";

const WINDOW = { width: 1280, height: 720 };
const HERDS = ["tame-rabbit", "tame-deer", "tame-sheep"];
const HERD_SIZE = 100;
const WARM_UP_MS = 6000;
const SAMPLES = 20;
/** The status panel's own period. */
const SAMPLE_MS = 500;
const HIDDEN_MS = 20_000;
const ONLINE = "[data-testid=connection][data-state=online]";

/** One screen large, so that all of the crowd is in view all of the time. */
function snowyYard(): string {
  const herds = HERDS.map((species): Parameters<typeof yardWith>[0] => {
    return ["animal", 22, 10, { species, count: HERD_SIZE, radius: 16 }];
  });
  const map = JSON.parse(yardWith(["spawn", 20, 10], ...herds));
  return JSON.stringify({ ...map, properties: [{ name: "weather", value: "snow" }] });
}

async function measureFrames(browser: Browser, url: string): Promise<void> {
  const page = await browser.newPage({ viewport: WINDOW });
  await page.goto(`${url}?map=yard&name=Bench&status=1`);
  await page.waitForSelector(ONLINE);
  await sleep(WARM_UP_MS);
  const read = async (name: string): Promise<number> => Number(await page.getByTestId(name).textContent());
  const samples: number[] = [];
  while (samples.length < SAMPLES) {
    await sleep(SAMPLE_MS);
    samples.push(await read("frame-ms"));
  }
  samples.sort((one, other) => one - other);
  const spread = `${samples[0]} to ${samples[SAMPLES - 1]}`;
  console.log(`${await read("actors-in-view")} actors in snowfall: ${samples[SAMPLES / 2]} ms a frame (${spread})`);
  await page.close();
}

async function measureHiding(browser: Browser, url: string): Promise<void> {
  const page = await browser.newPage({ viewport: WINDOW });
  const session = await page.context().newCDPSession(page);
  await page.goto(`${url}?map=valley&name=Bench`);
  await page.waitForSelector(ONLINE);
  await page.keyboard.press("KeyD");
  await session.send("Performance.enable");
  const processSeconds = async (): Promise<number> => {
    const { metrics } = await session.send("Performance.getMetrics");
    return metrics.find(({ name }) => name === "ProcessTime")?.value ?? Number.NaN;
  };
  await hide(page);
  await sleep(WARM_UP_MS);
  const before = await processSeconds();
  await sleep(HIDDEN_MS);
  const share = (1000 * ((await processSeconds()) - before)) / HIDDEN_MS;
  console.log(`A hidden tab in the valley: ${(100 * share).toFixed(1)}% of a core`);
  await page.close();
}

const server = await serveMaps({ "yard.tmj": snowyYard() }, { startMap: "valley" });
const browser = await launchBrowser();
try {
  await measureFrames(browser, server.url);
  await measureHiding(browser, server.url);
} finally {
  await browser.close();
  await server.stop();
}
