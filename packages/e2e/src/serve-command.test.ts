import { mkdtemp, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { cellOf } from "@surefoot/nav";
import { expect, onTestFinished, test } from "vitest";
import { ADMIN_TOKEN, startGame, surefoot } from "./testing/game.ts";
import { joinAsPlayer, until } from "./testing/player.ts";
import { describeWith, publicData } from "./testing/requirements.ts";
import { scenarioMaps } from "./testing/scenarios.ts";

test.each([
  [["--port", "http"], /--port.*whole number/],
  [["--port", "0", "--start-map", "atlantis"], /no map "atlantis"/],
  [["--port", "0", "--maps", "no-such-folder"], /no-such-folder.*no such folder/],
])("serve %j fails with one line that names the cause", async (options, cause) => {
  const data = await mkdtemp(join(tmpdir(), "surefoot-data-"));
  onTestFinished(() => rm(data, { recursive: true }));
  const { code, stderr } = await surefoot("serve", "--data", data, ...options);
  expect([code, stderr.trim().split("\n")]).toEqual([1, [expect.stringMatching(cause)]]);
});

describeWith(["the public data"], "serving the Moving AI maps", () => {
  test("no room runs until it is entered, and each of the twelve can then be walked among wandering animals", async () => {
    const folder = join(publicData, "grids");
    const game = await startGame("--maps", folder, "--animals", "2000");
    onTestFinished(() => game.stop());
    const listed = await (await fetch(`${game.url}api/maps`)).json();
    const ids = listed.filter(({ shipped }) => !shipped).map(({ id }) => id);
    expect(ids.sort()).toEqual(
      scenarioMaps(folder)
        .map((file) => file.replace(/\.map$/, ""))
        .sort(),
    );
    const metrics = await fetch(`${game.url}metrics`, { headers: { authorization: `Bearer ${ADMIN_TOKEN}` } });
    expect(await metrics.text()).toContain("surefoot_tick_seconds_count 0");

    for (const map of ids) {
      const player = await joinAsPlayer(game.url, { map });
      player.room.send("view", { width: 1280, height: 768 });
      const isWandering = ([id, { kind }]) => kind !== "hero" && player.motion(id).length > 0;
      const [animal] = await until(() => [...player.room.state.entities].find(isWandering));
      const goal = cellOf(player.motion(animal).points[0]);
      expect(await player.go(goal.x, goal.y), map).toMatch(/^(ok|already-there)$/);
      await player.room.leave();
    }
    expect(game.log()).toBe("");
  });
});
