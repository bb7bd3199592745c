import { afterAll, beforeAll, expect, test } from "vitest";
import { eventually, inYard, withBrowser } from "../testing/game-page.ts";
import { hide } from "../testing/hiding.ts";
import { joinAsPlayer, until } from "../testing/player.ts";
import { describeWith } from "../testing/requirements.ts";
import { serveMaps, yardWith } from "../testing/test-server.ts";

/** Counts in the page what it draws and what it sounds. */
function eavesdrop() {
  const heard = { draws: 0, effects: 0, notes: 0, audio: undefined };
  const count = ({ prototype }, method, tally) => {
    const original = prototype[method];
    prototype[method] = function (...values) {
      heard[tally]++;
      heard.audio ??= this.context;
      return original.apply(this, values);
    };
  };
  count(WebGLRenderingContext, "clear", "draws");
  count(CanvasRenderingContext2D, "fill", "draws");
  count(AudioBufferSourceNode, "start", "effects");
  count(OscillatorNode, "start", "notes");
  return heard;
}

describeWith(["Chromium"], "a hidden tab", () => {
  const { play } = withBrowser();
  let server: Awaited<ReturnType<typeof serveMaps>>;
  beforeAll(async () => {
    server = await serveMaps({
      "yard.tmj": yardWith(["spawn", 18, 11], ["portal", 30, 11, { map: "cellar" }]),
      "cellar.tmj": yardWith(["spawn", 20, 8], ["animal", 16, 8, { species: "sheep", radius: 0 }]),
    });
  });
  afterAll(() => server.stop());

  test("draws and sounds nothing while the game goes on, and is right in its first frame back, music and all", async () => {
    const game = await play(`${server.url}?map=yard&name=Absent`, { everyFrame: true });
    const { page } = game;
    const heard = await page.evaluateHandle(eavesdrop);
    const read = () => heard.evaluate(({ audio, ...counts }) => ({ ...counts, audio: audio?.state }));
    await page.keyboard.press("Shift");
    await page.mouse.click(...inYard(18, 10));
    await eventually(read).toMatchObject({ audio: "running" });
    await page.mouse.click(...inYard(30, 11));
    const show = await hide(page);
    await eventually(read).toMatchObject({ audio: "suspended" });

    await eventually(() => page.url()).toContain("map=cellar");
    const hunter = await joinAsPlayer(server.url, { map: "cellar" });
    const [sheep] = await until(() => [...hunter.room.state.entities].find(([, { kind }]) => kind === "sheep"));
    const asleep = await read();
    await hunter.ask("attack", { target: Number(sheep) });
    await eventually(() => hunter.entity(Number(sheep)).hit).toBeDefined();
    await hunter.go(30, 15);
    await hunter.arrival();
    expect(await read()).toEqual(asleep);

    const firstFrame = page.evaluate(async () => {
      await new Promise(requestAnimationFrame);
      await new Promise((resolve) => setTimeout(resolve));
      return ["hero-cell", "players-here"].map((id) => document.querySelector(`[data-testid=${id}]`)?.textContent);
    });
    await show();
    expect(await firstFrame).toEqual(["20,8", "2"]);
    await eventually(async () => (await read()).notes).toBeGreaterThan(asleep.notes);
    expect(await read()).toMatchObject({ audio: "running", effects: asleep.effects });
  });
});
