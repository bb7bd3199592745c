import { phrasebook } from "./phrasebook.ts";

export const gameName = phrasebook(
  "puzzle-games",
  { tiles: "Sliding tiles", huarong: "Huarong Dao" },
  { tiles: "数字拼图", huarong: "华容道" },
);
