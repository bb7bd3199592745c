import { type Point, STEPS_PER_CELL } from "@surefoot/nav";
import { type Action, createMotion, type Hit, type Motion, RATE_STEPS } from "@surefoot/world";

/*
 * Things that change together travel as one string, so that a change is one schema operation. A whole number takes
 * six bits a character, with a seventh that says more follow: every character is then a single byte of UTF-8.
 */
const RADIX = 64;

function packNumbers(numbers: readonly number[]): string {
  const codes: number[] = [];
  for (const number of numbers) {
    let rest = number < 0 ? -2 * number - 1 : 2 * number;
    for (; rest >= RADIX; rest = Math.floor(rest / RADIX)) codes.push(RADIX + (rest % RADIX));
    codes.push(rest);
  }
  return String.fromCharCode(...codes);
}

function unpackNumbers(packed: string): number[] {
  const numbers: number[] = [];
  let sum = 0;
  let weight = 1;
  for (let index = 0; index < packed.length; index++) {
    const code = packed.charCodeAt(index);
    sum += (code % RADIX) * weight;
    weight *= RADIX;
    if (code >= RADIX) continue;
    numbers.push(sum % 2 === 0 ? sum / 2 : -(sum + 1) / 2);
    sum = 0;
    weight = 1;
  }
  return numbers;
}

/** Appends each point as its lattice steps from the one before. */
function withPoints(numbers: number[], points: readonly Point[]): number[] {
  let lastX = 0;
  let lastY = 0;
  for (const point of points) {
    const x = Math.round(point.x * STEPS_PER_CELL);
    const y = Math.round(point.y * STEPS_PER_CELL);
    numbers.push(x - lastX, y - lastY);
    lastX = x;
    lastY = y;
  }
  return numbers;
}

function pointsFrom(numbers: readonly number[], first: number): Point[] {
  const points: Point[] = [];
  let x = 0;
  let y = 0;
  for (let index = first; index < numbers.length; index += 2) {
    x += numbers[index];
    y += numbers[index + 1];
    points.push({ x: x / STEPS_PER_CELL, y: y / STEPS_PER_CELL });
  }
  return points;
}

export function packPoints(points: readonly Point[]): string {
  return packNumbers(withPoints([], points));
}

export function unpackPoints(packed: string): Point[] {
  return pointsFrom(unpackNumbers(packed), 0);
}

export function packMotion({ startMs, speed, acceleration, lift, points }: Motion): string {
  return packNumbers(withPoints([startMs, speed * RATE_STEPS, acceleration * RATE_STEPS, lift * RATE_STEPS], points));
}

export function unpackMotion(packed: string): Motion {
  const numbers = unpackNumbers(packed);
  return createMotion({
    startMs: numbers[0],
    speed: numbers[1] / RATE_STEPS,
    acceleration: numbers[2] / RATE_STEPS,
    lift: numbers[3] / RATE_STEPS,
    points: pointsFrom(numbers, 4),
  });
}

export function packAction({ name, startMs, aim }: Action): string {
  return `${name} ${packNumbers(withPoints([Math.round(startMs)], [aim]))}`;
}

export function unpackAction(packed: string): Action {
  const gap = packed.indexOf(" ");
  const numbers = unpackNumbers(packed.slice(gap + 1));
  return { name: packed.slice(0, gap) as Action["name"], startMs: numbers[0], aim: pointsFrom(numbers, 1)[0] };
}

export function packHit({ atMs, damage }: Hit): string {
  return packNumbers([Math.round(atMs), damage]);
}

export function unpackHit(packed: string): Hit {
  const [atMs, damage] = unpackNumbers(packed);
  return { atMs, damage };
}
