import assert from "node:assert/strict";
import { cellOf, type Grid, isBlocked } from "@surefoot/nav";
import { HERO, ITEMS, type Motion, type Progress, positionAt } from "@surefoot/world";
import { differences } from "../../../../loadtest/src/bots/state-check.ts";

const PINO_ERROR = 50;
/** The hardest knock on the lightest body that a species file may describe. */
const FASTEST_PACES_PER_SECOND = 28;
/** Speeds are rounded for the wire. */
const SLACK_CELLS_PER_SECOND = 1 / 256;

/** How V8 and Node word a slip in a program. Readers catch every error to add the place, which hides its class. */
const SLIP =
  /Cannot (read|set|convert|destructure|create|use|assign|access)|is not (a function|iterable|defined|a constructor)|Invalid (typed array|array|string|array buffer|DataView) length|Invalid (count|time|code point)|out of (memory )?bounds|" is out of range|outside (the|buffer) bounds|Maximum call stack|allocation failed|argument must be|\[object /;

export function assertWorded(message: string) {
  assert(message.trim() !== "" && !SLIP.test(message), `a slip is passed on as a message: ${message}`);
}

/** Where an actor is, where it will be, and how fast it goes there. */
export function assertLegalMotion(kind: string, motion: Motion, nowMs: number, grid: Grid, cellsPerPace: number) {
  const blame = (fault: string) => `${kind} ${fault} at ${nowMs} ms: ${JSON.stringify(motion)}`;
  const { points, ...figures } = motion;
  const numbers = [...Object.values(figures), ...points.flatMap(({ x, y }) => [x, y])];
  if (!numbers.every(Number.isFinite)) assert.fail(blame("has a motion that is not finite"));
  for (const timeMs of [nowMs, (nowMs + motion.endMs) / 2, motion.endMs]) {
    const { x, y } = cellOf(positionAt(motion, Math.max(nowMs, timeMs)));
    if (isBlocked(grid, x, y)) assert.fail(blame("is in an obstacle or off the map"));
  }
  const isHeroOnFoot = kind === "hero" && motion.acceleration === 0;
  const most = cellsPerPace * (isHeroOnFoot ? HERO.runPacesPerSecond : FASTEST_PACES_PER_SECOND);
  if (motion.speed < 0 || motion.speed > most + SLACK_CELLS_PER_SECOND) assert.fail(blame("is too fast"));
}

export function assertLegalProgress({ bag, experience, hunted, step, count }: Progress) {
  const isCount = (value, most = Infinity) => Number.isInteger(value) && value >= 0 && value <= most;
  const isBagLegal = Object.entries(bag).every(([item, held]) => isCount(held, ITEMS[item]?.most ?? -1));
  assert(isBagLegal, `a hero holds ${JSON.stringify(bag)}`);
  const counts = [experience, hunted, step, count];
  assert(
    counts.every((value) => isCount(value)),
    `a hero has counts of ${counts}`,
  );
}

/** Node's own notices are in brackets. Any other line that is not JSON is a crash. */
export function assertNoErrorIn(log: string) {
  const isHarmless = (line: string) => /^(\(|$)/.test(line) || (line[0] === "{" && JSON.parse(line).level < PINO_ERROR);
  const faults = log.split("\n").filter((line) => !isHarmless(line));
  assert(faults.length === 0, `the server logged: ${faults.slice(0, 30).join("\n")}`);
}

export function assertSameState(decoded, truth) {
  assert.deepEqual([...differences(decoded, truth)], [], "a client's state is not the server's");
}

export function assertCivil({ status, body }: { status: number; body: string }) {
  assert(status < 500 || body === '{"error":"full"}', `the answer is ${status}: ${body}`);
  if (status >= 400 && body) assertWorded(body);
}
