import type { Progress } from "../progress/progress.ts";
import type { Quest, QuestStep } from "./quest-schema.ts";

/** The world that the others open off. */
export const HUB_MAP = "valley";

/** The chain, which is also the tutorial. Stored heroes name quests by id and steps by position. */
export const QUESTS: readonly Quest[] = [
  {
    id: "find",
    steps: [{ type: "talk", map: "valley", person: "elder" }],
    experience: 10,
    items: { herb: 2 },
  },
  {
    id: "hunt",
    steps: [
      { type: "hunt", map: "valley", place: "turnip-field", species: "piglet", count: 2 },
      { type: "talk", map: "valley", person: "elder" },
    ],
    experience: 40,
    items: { potion: 1 },
  },
  {
    id: "teahouse",
    steps: [
      { type: "talk", map: "teahouse", person: "innkeeper" },
      { type: "solve", map: "teahouse", table: "tiles-1", feat: "solved-tiles" },
    ],
    experience: 70,
    items: { coin: 10, meat: 2 },
  },
  {
    id: "herd",
    steps: [
      { type: "talk", map: "valley", person: "shepherd" },
      { type: "herd", map: "valley", place: "sheepfold", species: "stray-sheep", count: 3 },
    ],
    experience: 100,
    items: { coin: 15, potion: 1 },
  },
  {
    id: "throw",
    steps: [
      { type: "talk", map: "valley", person: "farmer" },
      { type: "hunt", map: "valley", place: "warren", species: "rabbit", count: 3, using: "stone" },
    ],
    experience: 130,
    items: { "iron-spear": 1 },
  },
  {
    id: "outrun",
    steps: [
      { type: "talk", map: "valley", person: "guard" },
      { type: "outrun", map: "valley", from: "wolf-gate", place: "far-shrine", seconds: 24 },
      { type: "talk", map: "garden", person: "hermit" },
    ],
    experience: 200,
    items: { potion: 2 },
  },
  {
    id: "wisp",
    steps: [
      { type: "follow", map: "labyrinth", species: "wisp", count: 15 },
      { type: "reach", map: "labyrinth", place: "maze-exit" },
    ],
    experience: 200,
    items: { coin: 25 },
  },
  {
    id: "vault",
    steps: [
      { type: "solve", map: "labyrinth", table: "vault-lock", feat: "vault" },
      { type: "reach", map: "labyrinth", place: "vault" },
    ],
    experience: 260,
    items: { "jade-spear": 1, potion: 2 },
  },
  {
    id: "tiger",
    steps: [
      { type: "talk", map: "snow-pass", person: "gatekeeper" },
      { type: "solve", map: "snow-pass", table: "pass-lock", feat: "tiger-gate" },
      { type: "hunt", map: "snow-pass", place: "lair", species: "tiger", count: 1 },
      { type: "talk", map: "valley", person: "elder" },
    ],
    experience: 600,
    items: { coin: 100 },
  },
];

/** The quest that a hero is on, until it has done them all. */
export function questOf({ questsDone }: Progress): Quest | undefined {
  return QUESTS.find(({ id }) => !questsDone.includes(id));
}

export function stepOf(progress: Progress): QuestStep | undefined {
  return questOf(progress)?.steps[progress.step];
}
