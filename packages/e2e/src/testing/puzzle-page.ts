import type { Page } from "playwright-core";

export const ARROWS = { up: "ArrowUp", down: "ArrowDown", left: "ArrowLeft", right: "ArrowRight" };

/** The eight-puzzle as a screen reader tells it. */
export async function readBoard(page: Page): Promise<number[]> {
  const board = Array(9).fill(0);
  for (const label of await page.locator(".piece").evaluateAll((pieces) => pieces.map(({ ariaLabel }) => ariaLabel))) {
    const [tile, row, column] = label!.match(/\d+/g)!.map(Number);
    board[3 * row + column - 4] = tile;
  }
  return board;
}
