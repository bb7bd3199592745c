import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { Refusal } from "../refusal.ts";
import { Roster } from "./roster.ts";
import { Switchboard } from "./switchboard.ts";

beforeEach(() => void vi.useFakeTimers({ toNotFake: ["performance"] }));
afterEach(() => void vi.useRealTimers());

/** Two processes on a bus, from which either can be cut off. */
async function startPair() {
  const listeners = [];
  const cutOff = new Set();
  const [a, b] = ["a", "b"].map((id) => {
    const presence = {
      subscribe: (topic, hear) => listeners.push({ id, topic, hear }),
      publish(topic, message) {
        const hearers = cutOff.has(id) ? [] : listeners.filter((one) => one.topic === topic && !cutOff.has(one.id));
        for (const { hear } of hearers) hear(structuredClone(message));
      },
    };
    const roster = new Roster(presence, { id, node: id }, false);
    return { roster, switchboard: new Switchboard(presence, roster, id) };
  });
  await vi.advanceTimersByTimeAsync(3000);
  return { a, b, cutOff };
}

test("a call to a process that falls silent ends without a reply, once that is struck out", async () => {
  const { a, cutOff } = await startPair();
  cutOff.add("b");
  const ask = a.switchboard.offer("name", () => "a");
  const replies = Promise.all([ask("a", {}), ask("b", {})]);
  await vi.advanceTimersByTimeAsync(3000);
  expect(a.roster.has("b")).toBe(true);
  await vi.advanceTimersByTimeAsync(2000);
  expect([await replies, a.roster.has("b"), a.roster.isInTouch]).toEqual([["a", undefined], false, true]);
});

test("while nothing is heard at all, nobody is taken for dead, and calls are refused until the return", async () => {
  const { a, b, cutOff } = await startPair();
  const ask = a.switchboard.offer("name", () => "a");
  b.switchboard.offer("name", () => "b");
  cutOff.add("a").add("b");
  const early = ask("b", {}).catch(({ reason }) => reason);
  await vi.advanceTimersByTimeAsync(10_000);
  expect([await early, await ask("a", {}), a.roster.has("b")]).toEqual(["storage", "a", true]);
  cutOff.clear();
  await vi.advanceTimersByTimeAsync(3000);
  expect(await ask("b", {})).toBe("b");
});

test("a slow answer is waited for, and a refusal keeps its reason", async () => {
  const { a, b } = await startPair();
  const ask = a.switchboard.offer("open", () => {});
  b.switchboard.offer("open", () => new Promise((_, reject) => setTimeout(reject, 12_000, new Refusal("broken-map"))));
  const outcome = ask("b", {}).catch((error) => error);
  await vi.advanceTimersByTimeAsync(12_000);
  expect(await outcome).toMatchObject({ reason: "broken-map", status: 422 });
});
