import { type Signal, useSignal } from "@preact/signals";
import { type Board, BoardError, columnsOf, parseTiles } from "@surefoot/puzzles";
import type { JSX } from "preact";
import { faultInWords, say } from "../text/say.ts";

export function readTiles(text: string): Board | BoardError {
  try {
    return parseTiles(text);
  } catch (error) {
    if (error instanceof BoardError) return error;
    throw error;
  }
}

/** One board, set by swapping tiles or by typing. The text is what counts. */
export function TilesEditor({ title, text }: { title: string; text: Signal<string> }): JSX.Element {
  const picked = useSignal<number | undefined>(undefined);
  const board = readTiles(text.value);

  const pick = (tiles: Board, tile: number): void => {
    const other = picked.value;
    picked.value = other === undefined ? tile : undefined;
    if (other === undefined || !tiles.includes(other)) return;
    text.value = tiles.map((held) => (held === tile ? other : held === other ? tile : held)).join(" ");
  };
  return (
    <fieldset class="tiles-editor">
      <legend class="caption">{title}</legend>
      {board instanceof BoardError ? (
        <p class="complaint">{faultInWords(board.fault)}</p>
      ) : (
        <div style={{ "--columns": columnsOf(board) }}>
          {board.map((tile, cell) => (
            <button
              key={cell}
              type="button"
              data-tile={tile}
              aria-label={tile ? undefined : say("freeCell")}
              aria-pressed={picked.value === tile}
              onClick={() => pick(board, tile)}
            >
              {tile || ""}
            </button>
          ))}
        </div>
      )}
      <input
        type="text"
        class="field"
        aria-label={title}
        spellcheck={false}
        value={text.value}
        onInput={(event) => (text.value = event.currentTarget.value)}
      />
    </fieldset>
  );
}
