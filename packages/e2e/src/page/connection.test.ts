import { globSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { matchMaker } from "colyseus";
import { afterAll, beforeAll, expect, onTestFinished, test } from "vitest";
import { dist } from "../testing/game.ts";
import { eventually, inYard, WIDE_WINDOW, withBrowser } from "../testing/game-page.ts";
import { joinAsPlayer } from "../testing/player.ts";
import { startRelay } from "../testing/relay.ts";
import { describeWith } from "../testing/requirements.ts";
import { serveMaps, yardWith } from "../testing/test-server.ts";

const maps = { "yard.tmj": yardWith(["spawn", 14, 11]) };

describeWith(["Chromium"], "the page's connection", () => {
  const { open, openTab, play } = withBrowser("--host-resolver-rules=MAP classroom.test 127.0.0.1");
  let server: Awaited<ReturnType<typeof serveMaps>>;
  beforeAll(async () => {
    server = await serveMaps(maps);
  });
  afterAll(() => server.stop());

  async function relayed(options = {}) {
    const relay = await startRelay(server.url, options);
    onTestFinished(relay.stop);
    return relay;
  }

  test("with 150 ms added each way the hero starts on the next frame, and nothing snaps", async () => {
    const relay = await relayed({ delayMs: 150 });
    const game = await play(`${relay.url}?map=yard&name=Far&status=1`, {
      viewport: { ...WIDE_WINDOW, width: 960 },
      everyFrame: true,
    });
    const at = (x, y) => inYard(x, y, { ...WIDE_WINDOW, width: 960 });
    const recording = await game.page.evaluateHandle(() => {
      const frames = [];
      const hero = document.querySelector("[data-testid=hero-pixel]")!;
      // On a busy machine, a frame that is drawn after the click can be one that was due before it.
      let clickedMs = Number.POSITIVE_INFINITY;
      addEventListener("pointerdown", () => (clickedMs = performance.now()), { once: true });
      const record = (timeMs) => {
        const [x, y] = hero.textContent!.split(",").map(Number);
        frames.push({ timeMs, x, y, isAfterClick: timeMs > clickedMs });
        requestAnimationFrame(record);
      };
      requestAnimationFrame(record);
      return frames;
    });
    await eventually(() => recording.evaluate((frames) => frames.length)).toBeGreaterThan(1);
    await game.page.mouse.click(...at(20, 8));
    await eventually(game.cell).not.toBe("14,11");
    await game.page.mouse.click(...at(8, 12));
    await eventually(game.cell).toBe("8,12");
    await eventually(game.outcome).toBe("ok");

    const frames = await recording.jsonValue();
    const steps = frames.slice(1).map((frame, index) => ({
      pixels: Math.hypot(frame.x - frames[index].x, frame.y - frames[index].y),
      walkablePixels: (80 * (frame.timeMs - frames[index].timeMs)) / 1000,
    }));
    const next = frames.find(({ isAfterClick }) => isAfterClick)!;
    expect([next.x, next.y]).not.toEqual([frames[0].x, frames[0].y]);
    expect(steps.filter(({ pixels, walkablePixels }) => pixels > 2 * walkablePixels + 1)).toEqual([]);
    expect(frames.filter(({ x, y }) => Math.floor(x / 16) === 10 && y < 15 * 16)).toEqual([]);
  });

  test("ten quick reloads, a broken link, a silent one and a long outage all give the same hero, once, where it was", async () => {
    const relay = await relayed();
    const game = await play(`${relay.url}?map=yard&name=Steady`);
    await game.page.mouse.click(...inYard(18, 9));
    await eventually(game.cell).toBe("18,9");
    const isAsBefore = async () => {
      await game.becomes("online");
      await eventually(game.cell).toBe("18,9");
      await eventually(() => game.text("players-here")).toBe("1");
    };

    for (let reload = 0; reload < 10; reload++) await game.page.reload();
    await isAsBefore();
    for (const fault of ["down", "silent"] as const) {
      relay.become(fault);
      await game.becomes("reconnecting");
      relay.become("up");
      await isAsBefore();
    }
    // An outage of minutes differs only in that the empty room has closed meanwhile.
    relay.become("down");
    await game.becomes("reconnecting");
    await Promise.all(matchMaker.disconnectAll());
    relay.become("up");
    await isAsBefore();
    await game.page.mouse.click(...inYard(20, 9));
    await eventually(game.outcome).toBe("ok");
  });

  test("a page of another build than the server's reloads, once, as the same hero", async () => {
    const game = await play(`${server.url}?map=yard&name=Patient`);
    await game.page.mouse.click(...inYard(16, 11));
    await eventually(game.cell).toBe("16,11");
    let loads = 0;
    game.page.on("load", () => loads++);
    await game.page.route("**/api/join", async (route) => {
      await route.fulfill({ json: { ...(await (await route.fetch()).json()), build: "newer" } });
    });
    await game.page.reload();
    await eventually(() => loads).toBe(2);
    await game.becomes("online");
    await eventually(game.cell).toBe("16,11");
    expect(loads).toBe(2);
  });

  test("a second tab takes the hero over, and the first waits to be told to take it back", async () => {
    const link = `${server.url}?map=yard&name=Twice`;
    const first = await play(link);
    const second = await openTab(first.page.context(), link);
    await second.becomes("online");
    await first.becomes("offline");
    await first.page.getByRole("button", { name: "Play here" }).click();
    await first.becomes("online");
    await second.becomes("offline");
    await eventually(() => first.text("players-here")).toBe("1");
  });

  test("a player downloads no validator, which only the server needs and which outweighs the title screen", () => {
    const scripts = globSync(join(dist, "public/assets/*.js"));
    expect(scripts.length).toBeGreaterThan(1);
    expect(scripts.filter((script) => readFileSync(script, "utf8").includes("ZodError"))).toEqual([]);
  });

  test("it plays over plain HTTP under another host name, in a folder", async () => {
    const relay = await relayed({ folder: "/game/" });
    const game = await play(`${relay.url.replace("127.0.0.1", "classroom.test")}?map=yard&name=Pupil`);
    expect(await game.page.evaluate(() => isSecureContext)).toBe(false);
    await game.page.mouse.click(...inYard(16, 11));
    await eventually(game.outcome).toBe("ok");
  });

  test("a server that is down or full, and a map that is not there, are each named, with a way on", async () => {
    const small = await serveMaps(maps, { maxPlayers: 1 });
    const relay = await startRelay(small.url);
    onTestFinished(async () => {
      relay.stop();
      await small.stop();
    });
    const game = await open(`${relay.url}?map=nowhere&name=Late`);
    const says = (name) => game.page.getByRole("dialog", { name }).waitFor();
    const press = (name) => game.page.getByRole("button", { name }).click();
    await says("There is no such map");

    const occupant = await joinAsPlayer(small.url);
    relay.become("down");
    await press("Title screen");
    await says("The server is not answering");
    relay.become("up");
    await game.page.keyboard.press("Enter");
    await press("Set out");
    await says("The server is full");
    await occupant.room.leave();
    await game.becomes("online");
  });
});
