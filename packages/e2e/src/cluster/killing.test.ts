import { Redis } from "ioredis";
import { expect, onTestFinished, test } from "vitest";
import { until } from "../testing/player.ts";
import { describeWith } from "../testing/requirements.ts";
import { nodeOf } from "./testing/cluster.ts";
import { startHunt } from "./testing/hunt.ts";

describeWith(["Redis", "PostgreSQL", "nginx"], "300 players on two processes", () => {
  test("join in one burst with no seat lost, and kill -9 of a process loses and doubles nothing shown", async () => {
    const hunt = await startHunt(300);
    const redis = new Redis(hunt.redis.url);
    onTestFinished(async () => {
      redis.disconnect();
      await hunt.stop();
    });
    const listedRooms = async () => (await redis.hvals("roomcaches")).map((room) => JSON.parse(room));

    await hunt.gathered();
    expect(hunt.hunters.flatMap(({ setbacks }) => setbacks)).toEqual([]);
    const before = await listedRooms();
    expect(before.map(({ metadata }) => metadata.mapId).sort()).toEqual(["east", "north", "south", "west"]);
    expect(Math.min(hunt.playersOn("a"), hunt.playersOn("b"))).toBeGreaterThan(20);
    await until(() => hunt.total(({ shown }) => shown.coins) > 50 && hunt.total(({ portals }) => portals) > 10, 60_000);

    hunt.nodes.b.child.kill("SIGKILL");
    await hunt.gathered((seat) => nodeOf(seat) === "b");
    await hunt.grows(({ shown }) => shown.coins);
    await expect.poll(async () => new Set((await listedRooms()).map(({ processId }) => processId)).size).toBe(1);
    expect(await listedRooms()).toHaveLength(4);
    await hunt.audit();
  });
});
