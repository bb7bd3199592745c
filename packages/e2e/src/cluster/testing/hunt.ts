import { hash } from "node:crypto";
import { expect } from "vitest";
import { huntingGround } from "../../testing/hunting-ground.ts";
import { until } from "../../testing/player.ts";
import { nodeOf, startClusterOn } from "./cluster.ts";
import { Hunter, tallyOf } from "./hunter.ts";

const FIELDS = ["north", "east", "south", "west"];
const PATIENCE_MS = 60_000;

/** A cluster, and so many hunters who all ask to join it in the same instant. */
export async function startHunt(size: number) {
  const cluster = await startClusterOn(huntingGround(...FIELDS), "--start-map", FIELDS[0]);
  const hunters = Array.from(
    { length: size },
    (_, seed) => new Hunter(cluster.url, FIELDS[seed % FIELDS.length], seed),
  );
  const total = (count: (hunter: Hunter) => number) => hunters.reduce((sum, hunter) => sum + count(hunter), 0);
  const stopHunters = () => Promise.all(hunters.map((hunter) => hunter.stop()));

  /** Resolves once each of them has been in a room, with a seat other than any that `isOld`. */
  async function gathered(isOld = (_seat) => false) {
    const awaited = new Set(hunters);
    await until(() => {
      for (const hunter of awaited) if (hunter.seat && !isOld(hunter.seat)) awaited.delete(hunter);
      return awaited.size === 0;
    }, PATIENCE_MS);
  }
  async function grows(count: (hunter: Hunter) => number) {
    const before = total(count);
    await until(() => total(count) > before, PATIENCE_MS);
  }

  /** Ends the hunt, and holds what the database has against all that was shown. */
  async function audit() {
    await stopHunters();
    expect(hunters.flatMap(({ losses }) => losses)).toEqual([]);
    const rows = await cluster.postgres.query("select id, progress from heroes");
    const stored = new Map(rows.map(({ id, progress }) => [id, tallyOf(JSON.parse(progress))]));
    for (const { key, shown } of hunters) {
      const kept = stored.get(hash("sha256", key!, "base64url"))!;
      expect(kept.experience).toBeGreaterThanOrEqual(shown.experience);
      expect(kept.coins).toBeGreaterThanOrEqual(shown.coins);
      expect(kept.hunted).toBe(kept.experience);
    }
    const coins = stored.values().reduce((sum, kept) => sum + kept.coins, 0);
    expect(coins).toBeGreaterThan(0);
    expect(coins).toBeLessThanOrEqual(new Set(hunters.flatMap(({ coinsSeen }) => [...coinsSeen])).size);
  }

  return {
    ...cluster,
    hunters,
    total,
    gathered,
    grows,
    audit,
    playersOn: (node: string) => total(({ seat }) => Number(seat !== undefined && nodeOf(seat) === node)),
    async stop() {
      await Promise.all([stopHunters(), cluster.stop()]);
    },
  };
}
