import { Redis } from "ioredis";
import type { Backbone } from "../backbone.ts";
import { holdInRedis } from "./lease.ts";
import { ListingDriver } from "./listing-driver.ts";
import { SteadyPresence } from "./presence.ts";

/** A Redis that has not answered in this time counts as away. */
const PATIENCE_MS = 3000;
const RECONNECT_MS = 200;

/** Fails if Redis cannot be reached now. Later it may come and go, with or without its data. */
export async function redisBackbone(url: string): Promise<Backbone> {
  const redis = new Redis(url, {
    // Nothing waits for Redis to return, so nothing piles up, and nothing stale is sent when it does.
    enableOfflineQueue: false,
    maxRetriesPerRequest: 0,
    retryStrategy: () => RECONNECT_MS,
    connectTimeout: PATIENCE_MS,
    socketTimeout: PATIENCE_MS,
    keepAlive: PATIENCE_MS,
  });
  const presence = new SteadyPresence(redis);
  const close = (): void => {
    for (const connection of presence.connections) connection.disconnect();
  };
  await presence.connected().catch(({ message, code }: NodeJS.ErrnoException) => {
    close();
    throw new Error(`Redis at ${new URL(url).host} cannot be used: ${message || code}`);
  });
  const driver = new ListingDriver(redis);
  return {
    presence,
    driver,
    otherRooms: () => driver.otherRooms(),
    hold: (name) => holdInRedis(redis, name),
    mendList: (isGone) => void driver.mend(isGone).catch(() => {}),
    onBreak: (listener) => {
      for (const connection of presence.connections) connection.on("close", listener);
    },
    close,
  };
}
