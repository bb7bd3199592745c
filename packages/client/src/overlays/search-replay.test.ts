import { expect, test } from "vitest";
import { groundOf } from "../testing/ground.ts";
import { SearchReplay } from "./search-replay.ts";

const { grid } = groundOf([".#.", ".#.", "..."]);
const replayRoundWall = () => new SearchReplay(grid, { x: 0, y: 0 }, { x: 2, y: 0 });
const cellsOf = (replay) => [...replay.scoredCells()].map(({ x, y, g, isClosed }) => [x, y, g, isClosed]);

test("stepping back shows what stepping forward showed", () => {
  const replay = replayRoundWall();
  replay.seek(1);
  const first = cellsOf(replay);
  expect(first).toEqual([
    [0, 0, 0, true],
    [0, 1, 1, false],
  ]);
  replay.seek(5);
  expect(cellsOf(replay)).toHaveLength(6);
  replay.seek(1);
  expect(cellsOf(replay)).toEqual(first);
});

test("left to play, it stops on the goal with the length of the way", () => {
  const replay = replayRoundWall();
  for (let frame = 0; frame < 600; frame++) replay.advance(16);
  expect(replay.isPlaying.value).toBe(false);
  expect(replay.current).toEqual({ x: 2, y: 0, g: 6, h: 0, f: 6 });
});
