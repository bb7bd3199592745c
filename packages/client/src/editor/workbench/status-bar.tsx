import { cellOf } from "@surefoot/nav";
import type { JSX } from "preact";
import { say } from "../text/say.ts";
import { usesBrushSize } from "../tools/brush.ts";
import { finishPatrol } from "../tools/patrol.ts";
import { isOnMap } from "../tools/placing.ts";
import { ActionButton } from "../widgets/action-button.tsx";
import type { Bench } from "./bench.ts";
import { LARGEST_BRUSH_CELLS } from "./shortcuts.tsx";

function CursorCell({ bench }: { bench: Bench }): JSX.Element {
  const cell = bench.cursor.value && cellOf(bench.cursor.value);
  const tile = cell && isOnMap(bench, cell) && bench.editor.projection.tileOfCell(cell);
  return (
    <span class="cursor-cell" data-testid="cursor-cell">
      {tile ? `${tile.x},${tile.y}` : ""}
    </span>
  );
}

function BrushSize({ bench: { brushCells } }: { bench: Bench }): JSX.Element {
  return (
    <label class="brush-size">
      {say("brushSize")}
      <input
        type="range"
        min={1}
        max={LARGEST_BRUSH_CELLS}
        value={brushCells.value}
        onInput={(event) => (brushCells.value = event.currentTarget.valueAsNumber)}
      />
      <b aria-hidden="true">{brushCells.value}</b>
    </label>
  );
}

/** The tool in hand: what it does, and its settings. */
export function StatusBar({ bench }: { bench: Bench }): JSX.Element {
  const tool = bench.tool.value;
  return (
    <div class="status-bar">
      <b>{say(`tools.${tool}`)}</b>
      <p role="status">{bench.remark.value ?? say(`hints.${tool}`)}</p>
      {usesBrushSize(bench) && <BrushSize bench={bench} />}
      {tool === "patrol" && (
        <ActionButton onClick={() => bench.edit(() => finishPatrol(bench, false))}>{say("done")}</ActionButton>
      )}
      <CursorCell bench={bench} />
    </div>
  );
}
