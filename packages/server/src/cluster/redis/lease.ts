import { randomUUID } from "node:crypto";
import { setTimeout } from "node:timers/promises";
import type { Redis } from "ioredis";

/** So long does the lock of a process that has died hold the others up. A live one renews it. */
const LEASE_MS = 4000;
const RENEW_MS = 1000;
const RETRY_MS = 15;

const RENEW_IF_OWN = `if redis.call("get", KEYS[1]) == ARGV[1] then redis.call("pexpire", KEYS[1], ARGV[2]) end`;

/** Waits until no other process holds the name. It rejects if Redis is away. */
export async function holdInRedis(redis: Redis, name: string): Promise<Disposable> {
  const [key, token] = [`lock:${name}`, randomUUID()];
  while (!(await redis.set(key, token, "PX", LEASE_MS, "NX"))) await setTimeout(RETRY_MS);
  const keepFor = (ms: number): void => void redis.eval(RENEW_IF_OWN, 1, key, token, ms).catch(() => {});
  const renewing = setInterval(keepFor, RENEW_MS, LEASE_MS);
  return {
    [Symbol.dispose](): void {
      clearInterval(renewing);
      keepFor(0);
    },
  };
}
