import { setTimeout as sleep } from "node:timers/promises";
import { test } from "vitest";
import { playersByMap, postJoin } from "../testing/player.ts";
import { describeWith } from "../testing/requirements.ts";
import { startHunt } from "./testing/hunt.ts";

const HUNTERS = 24;
const AWAY_MS = 30_000;
/** The two outages overlap, so that one run has each service away alone, and both together. */
const STAGGER_MS = 12_000;

const WAYS = {
  "stopped and restarted": { go: "halt", come: "start" },
  frozen: { go: "freeze", come: "thaw" },
};

describeWith(["Redis", "PostgreSQL", "nginx"], "30 s without a service", () => {
  test.concurrent.for(Object.keys(WAYS))(
    "Redis and PostgreSQL, %s, lose nothing shown and need no restart",
    async (way, { expect, onTestFinished }) => {
      const { go, come } = WAYS[way];
      const hunt = await startHunt(HUNTERS);
      onTestFinished(hunt.stop);
      const { url, redis, postgres, nodes } = hunt;
      const refusal = async () => (await (await postJoin(url, {})).json()).error;
      const coins = ({ shown }) => shown.coins;
      await hunt.gathered();
      await hunt.grows(coins);

      await redis[go]();
      const redisBack = sleep(AWAY_MS).then(() => redis[come]());
      const staggered = sleep(STAGGER_MS);
      expect(await refusal()).toBe("storage");
      expect(await playersByMap(url)).toHaveProperty("north");
      await hunt.grows(coins);
      await staggered;

      await postgres[go]();
      const postgresBack = sleep(AWAY_MS).then(() => postgres[come]());
      await sleep(2000);
      const shownBefore = hunt.total(coins);
      await redisBack;
      await sleep(3000);
      expect(await refusal()).toBe("storage");
      expect(hunt.total(coins)).toBe(shownBefore);
      expect(Math.min(hunt.playersOn("a"), hunt.playersOn("b"))).toBeGreaterThan(0);
      await postgresBack;

      await hunt.gathered();
      await hunt.grows(coins);
      await hunt.grows(({ portals }) => portals);
      const listed = async () => Object.values(await playersByMap(url)).reduce((sum, players) => sum + players);
      await expect.poll(listed, { timeout: 20_000 }).toBe(HUNTERS);
      expect(new Set(hunt.hunters.flatMap(({ seat }) => seat?.roomId ?? [])).size).toBeLessThanOrEqual(4);
      expect([nodes.a.child.exitCode, nodes.b.child.exitCode]).toEqual([null, null]);
      await hunt.audit();
    },
  );
});
