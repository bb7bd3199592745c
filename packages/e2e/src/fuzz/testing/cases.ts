import { hash } from "node:crypto";
import { Random } from "@surefoot/world";

export const SEED = process.env.SUREFOOT_TEST_FUZZ_SEED ?? "1";
/** How many times as many cases as in CI. */
export const SCALE = Number(process.env.SUREFOOT_TEST_FUZZ_SCALE ?? 1);
/** Far above what any case needs, so that a busy machine does not pass for a hang. */
export const DEADLINE_MS = 30_000;
export const TIMEOUT = { timeout: 240_000 * SCALE, retry: 0 };

/** Each case has a generator of its own, so it is the same whatever ran before it. */
export function* casesOf(target: string, countInCi: number) {
  for (let index = 0; index < countInCi * SCALE; index++) {
    const name = `${target}, seed ${SEED}, case ${index}`;
    yield { name, index, random: new Random(hash("sha256", name, "buffer").readInt32LE()) };
  }
}

export async function inTime<T>(work: Promise<T>, deadlineMs = DEADLINE_MS): Promise<T> {
  const late = Promise.withResolvers<never>();
  const timer = setTimeout(() => late.reject(new Error(`no answer within ${deadlineMs} ms`)), deadlineMs);
  return Promise.race([work, late.promise]).finally(() => clearTimeout(timer));
}
