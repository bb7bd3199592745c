import { CLASSIC_LAYOUTS, DIRECTIONS, legalSteps, orderedGoal } from "@surefoot/puzzles";
import { HERO_ABILITIES, ITEM_IDS, type Random } from "@surefoot/world";
import { SCALE } from "../cases.ts";
import { junkText } from "../mutate-value.ts";
import { FIELD, PORTAL, TABLES } from "./arena.ts";

const point = (random: Random) => ({ x: random.between(-1, FIELD.width), y: random.between(-1, FIELD.height) });
const sequence = (random: Random) => random.below(2 ** 16);
const nothing = () => undefined;

/** A valid message of each type. `target` is the id of something that the client can see. */
export const WORLD_MESSAGES = {
  move: (random: Random) => ({
    sequence: sequence(random),
    goal: random.pick([point(random), point(random), { x: 3, y: 5 }, PORTAL]),
    atMs: random.pick([0, 1e9]),
    ...{ run: random.chance(0.8), steered: random.chance(0.2), explain: random.chance(0.2) },
  }),
  attack: (random: Random, { target }) => ({ sequence: sequence(random), target }),
  use: (random: Random, { target }) => ({
    ...{ sequence: sequence(random), ability: random.pick(HERO_ABILITIES) },
    ...{ aim: point(random), target },
  }),
  view: (random: Random) => ({ width: random.between(1, 2000), height: 400, centre: point(random) }),
  talk: (_, { target }) => ({ target }),
  consume: (random: Random) => ({ item: random.pick(ITEM_IDS) }),
  buy: (random: Random, { target }) => ({ target, item: random.pick(ITEM_IDS) }),
  chat: (random: Random) => ({
    channel: random.pick(["nearby", "party", "room"]),
    text: junkText(random).slice(0, 200),
  }),
  ping: (random: Random) => ({ at: point(random) }),
  sit: (random: Random) => ({ table: random.pick(TABLES) }),
  clock: nothing,
  roster: nothing,
  who: nothing,
  check: nothing,
};

/** The first search on a fifteen-puzzle builds tables for some seconds, which only a long run has to spare. */
const SHUFFLES = ["last", "easy", "eight", ...(SCALE > 1 ? ["fifteen"] : [])];

/** `run` is the client's board as it was last dealt, if it has one. */
export const TABLE_MESSAGES = {
  deal: (random: Random) =>
    random.pick([
      { source: random.pick(SHUFFLES) },
      { source: "classic", id: random.pick(CLASSIC_LAYOUTS).id },
      { source: "own", puzzle: { kind: "tiles", start: [1, 2, 3, 4, 5, 6, 7, 0, 8], goal: orderedGoal(3) } },
      { source: "own", puzzle: { kind: "huarong", start: random.pick(CLASSIC_LAYOUTS).board } },
    ]),
  play: (random: Random, { run }) => ({
    steps: [
      random.pick([...(run ? legalSteps(run.puzzle.start) : []), { piece: 1, direction: random.pick(DIRECTIONS) }]),
    ],
  }),
  undo: (random: Random) => ({ all: random.chance(0.5) }),
  hint: nothing,
  solve: (random: Random) => ({
    ...{ from: random.pick(["start", "here"]), metric: random.pick(["moves", "steps"]) },
    maxDepth: random.below(200),
  }),
  cancel: nothing,
  watch: (random: Random, { others }) => ({ id: random.pick(others)?.id }),
  present: (random: Random) => ({ type: random.pick(["replay", "solution"]), at: random.below(5) }),
  leaders: nothing,
  layouts: nothing,
};
