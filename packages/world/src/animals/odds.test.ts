import { cellOf, distance } from "@surefoot/nav";
import { expect, test } from "vitest";
import { SCREEN_PACES } from "../rules.ts";
import { bestiary, mapOf, Sandbox } from "../testing/sandbox.ts";
import { think } from "./think.ts";

const { navigator } = new Sandbox(mapOf(80, 80));
const TRIALS = 6000;

/** The share of a wolf's decisions, from one running seed, that fall under each label. */
function wolfOdds(health, heroCells, label) {
  const at = { x: 40, y: 40 };
  const sightings = [{ id: 1, kind: "hero", at: { x: 40 + heroCells, y: 40 }, radiusPaces: 0.5, attacker: false }];
  const situation = { nowMs: 0, at, home: at, range: 20, patrol: undefined, mood: "calm" as const, health, sightings };
  const shares = {};
  for (let trial = 0, randomState = 11; trial < TRIALS; trial++) {
    const thought = think(navigator, { ...situation, species: bestiary.get("wolf")!, memory: {}, randomState }, 1);
    shares[label(thought)] = (shares[label(thought)] ?? 0) + 1 / TRIALS;
    randomState = thought.randomState;
  }
  return shares;
}

/** Within four standard errors of each stated share, and nothing else happens. */
function expectOdds(measured, stated: Record<string, number>) {
  expect(Object.keys(measured).sort()).toEqual(Object.keys(stated).sort());
  for (const [label, share] of Object.entries(stated)) {
    expect(Math.abs(measured[label] - share), label).toBeLessThan(4 * Math.sqrt((share * (1 - share)) / TRIALS) + 1e-9);
  }
}

const fightLabel = ({ ability, mood }) => ability?.id ?? (mood === "afraid" ? "fled" : mood);
const chaseLabel = ({ mood, healing, route }) => (healing ? `${mood} +${healing}` : route ? "pursues" : "lets be");

test("a wolf above 200 pursues on two decisions in three, and rests, healing 5, on the third", () => {
  expectOdds(wolfOdds(201, 5, chaseLabel), { pursues: 2 / 3, "resting +5": 1 / 3 });
  expectOdds(wolfOdds(200, 5, chaseLabel), { "lets be": 1 });
});

test("a wolf above 100 bites nine times in ten, and casts on the tenth", () => {
  expectOdds(wolfOdds(101, 1, fightLabel), { bite: 0.9, hex: 0.1 });
});

test("a hurt wolf has five even choices, and half of its attempts to flee work", () => {
  expectOdds(wolfOdds(100, 1, fightLabel), { bite: 0.2, hex: 0.2, maul: 0.2, mend: 0.2, fled: 0.1, baffled: 0.1 });
});

test("an idle animal sets off once in twenty seconds, for a spot within half a screen and near home", () => {
  const box = new Sandbox(mapOf(400, 400), 3);
  const flock = Array.from({ length: 100 }, (_, i) =>
    box.animal("sheep", 20 + 40 * (i % 10), 20 + 40 * Math.floor(i / 10), { range: 18 }),
  );
  const waits: number[] = [];
  box.onThought = (job, { route }) => {
    if (!route) return;
    const { motion } = flock.find(({ home }) => home === job.home)!;
    // A step aside from another sheep would restart the motion's clock, but these are far apart.
    if (motion.length > 0) waits.push(Math.round((job.nowMs - motion.endMs) / 1000));
    const goal = route.at(-1);
    expect(Math.abs(goal.x - job.at.x)).toBeLessThan(SCREEN_PACES.width / 2 + 0.1);
    expect(Math.abs(goal.y - job.at.y)).toBeLessThan(SCREEN_PACES.height / 2 + 0.1);
    expect(distance(cellOf(goal), job.home)).toBeLessThan(flock[0].range + 1);
  };
  box.run(1_500_000);
  expect(waits.length).toBeGreaterThan(5000);
  const idleSeconds = waits.reduce((sum, wait) => sum + wait);
  expect(waits.length / idleSeconds).toBeCloseTo(1 / 20, 2.4);
  // Each second is a fresh roll: the chance is the same in the first as after half a minute.
  const chanceAt = (second) =>
    waits.filter((wait) => wait === second).length / waits.filter((wait) => wait >= second).length;
  for (const second of [1, 10, 30]) expect(Math.abs(chanceAt(second) - 1 / 20)).toBeLessThan(0.02);
});
