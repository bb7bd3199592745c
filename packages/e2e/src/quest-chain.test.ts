import { levelOf, QUESTS, questOf, stepOf } from "@surefoot/world";
import { expect, onTestFinished, test, vi } from "vitest";
import { Adventurer } from "./testing/adventurer.ts";
import { startGame } from "./testing/game.ts";
import { HURRIED } from "./testing/haste.ts";

const STEP_MS = 150_000;

test("a player who follows the arrow finishes every quest, through all five worlds", { timeout: 600_000 }, async () => {
  vi.stubEnv("NODE_OPTIONS", HURRIED);
  const game = await startGame();
  onTestFinished(() => game.stop());
  const adventurer = new Adventurer(game.url);
  const worlds = new Set();
  await adventurer.enter();

  for (let step = stepOf(adventurer.progress); step; step = stepOf(adventurer.progress)) {
    const startedMs = performance.now();
    const title = `${questOf(adventurer.progress)?.id}: ${step.type}`;
    while (stepOf(adventurer.progress) === step) {
      const place = `${title}, in ${adventurer.player.map.id} at ${JSON.stringify(adventurer.at())}`;
      expect(performance.now() - startedMs, place).toBeLessThan(STEP_MS);
      await adventurer.work(step);
      await adventurer.enter();
      worlds.add(adventurer.player.map.id);
    }
    console.log(`${title} took ${Math.round((performance.now() - startedMs) / 1000)} s`);
  }

  const { progress } = adventurer;
  expect([progress.questsDone, worlds.size, progress.bag["jade-spear"]]).toEqual([QUESTS.map(({ id }) => id), 5, 1]);
  const { experience } = await (await fetch(`${game.url}api/leaderboards`)).json();
  expect(experience).toMatchObject([{ name: "Adventurer", level: levelOf(progress), score: progress.experience }]);
  expect(game.log()).toBe("");
});
