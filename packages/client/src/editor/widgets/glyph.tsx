import type { JSX } from "preact";

/** Strokes on a square of 24, in the manner of the game's icons. */
const STROKES = {
  brush: "M20 4c-4 1-8 5-10 8l2 2c3-2 7-6 8-10zM8 14c-3 0-2 4-4.5 6 4 1 7-.5 6.5-4z",
  rectangle: "M4 6h16v12H4z",
  fill: "M8 3l9 9-7 7-7-7 7-7M4 12h12M20 15c-2 3-2 5 0 5s2-2 0-5z",
  eraser: "M14 4l7 7-8 8H8l-4.5-4.5zM9 9l7 7M13 19h8",
  picker: "M12 6l6 6M14 8l3.5-3.5a1.5 1.5 0 0 1 2 2L16 10M13.5 7.5L5 16l-1 4 4-1 8.5-8.5",
  select: "M5 3l14 8-6 2-3 6zM13 13l6 6",
  probe: "M5 17a2 2 0 1 0 .01 0M19 3a2 2 0 1 0 .01 0M9 19h7c4 0 4-7 0-7H8C4 12 4 5 8 5h7",
  pan: "M12 3v18M3 12h18M9 6l3-3 3 3M9 18l3 3 3-3M6 9l-3 3 3 3M18 9l3 3-3 3",
  undo: "M8 4L3 9l5 5M3 9h12a5.5 5.5 0 0 1 0 11h-4",
  redo: "M16 4l5 5-5 5M21 9H9a5.5 5.5 0 0 0 0 11h4",
  help: "M8.5 8.5c0-5 7-5 7 0 0 3-3.5 3-3.5 6.5M12 19.5v.1",
  grid: "M4 4h16v16H4zM4 12h16M12 4v16",
  obstacles: "M12 3a9 9 0 1 0 .01 0M6 6l12 12",
  markers: "M6 21V4h12l-3 4 3 4H6",
  unreachable: "M6 11h12v9H6zM8.5 11V8c0-5 7-5 7 0v3",
  terrain: "M3 19l6-12 5 9 3-5 4 8z",
  tiles: "M4 4h6v6H4zM14 4h6v6h-6zM4 14h6v6H4zM14 14h6v6h-6z",
  scenery: "M12 3l7 13H5zM12 16v5",
  creatures: "M12 12c-3 0-7 8-3 8h6c4 0 0-8-3-8zM4.5 10v1.5M9 5v2M15 5v2M19.5 10v1.5",
  spawn: "M12 16V3l7 3-7 3M7 14.5C0 18 6 21 12 21s12-3 5-6.5",
  portal: "M12 12c2-2 4 1 2 3-3 3-8-1-6-5 3-6 12-3 12 3 0 10-17 11-17-1 0-5 4-9 9-9",
  puzzle: "M4 4h16v8h-8v8H4zM12 4v8H4M15.5 15.5H20V20h-4.5z",
  place: "M12 3a9 9 0 1 0 .01 0M12 10a2 2 0 1 0 .01 0",
  "maze-exit": "M13 4H5v16h8M10 12h11M17 8l4 4-4 4",
  addTiles: "M4 4h6v6H4zM14 4h6v6h-6zM4 14h6v6H4zM17 14v7M13.5 17.5h7",
  addObjects: "M9 3l6 11H3zM9 14v6M18 14v7M14.5 17.5h7",
  plus: "M12 5v14M5 12h14",
  minus: "M5 12h14",
  fit: "M4 9V4h5M15 4h5v5M20 15v5h-5M9 20H4v-5",
  up: "M6 15l6-6 6 6",
  down: "M6 9l6 6 6-6",
  bin: "M4 7h16M9 7V4h6v3M6 7l1 13h10l1-13",
  shown: "M2 12c5-9 15-9 20 0-5 9-15 9-20 0zM12 10a2 2 0 1 0 .01 0",
  hidden: "M3 10c5 7 13 7 18 0M6 14l-2 3M12 15.5V19M18 14l2 3",
  folder: "M3 5h6l2 3h10v11H3z",
  file: "M6 3h8l4 4v14H6zM13 3v5h5",
  picture: "M3 5h18v14H3zM3 17l6-6 4 4 3-3 5 5",
  server: "M4 4h16v6H4zM4 14h16v6H4zM8 7h.1M8 17h.1",
  square: "M4 4h16v16H4zM4 9.3h16M4 14.7h16M9.3 4v16M14.7 4v16",
  diamond: "M12 5l11 7-11 7-11-7zM6.5 8.5l11 7M17.5 8.5l-11 7",
  warning: "M12 4l10 16H2zM12 10v4M12 17v.1",
  tick: "M5 13l5 5 9-11",
};

type GlyphShape = keyof typeof STROKES;

export function Glyph({ shape }: { shape: GlyphShape }): JSX.Element {
  return (
    <svg class="icon" viewBox="0 0 24 24" aria-hidden="true">
      <path d={STROKES[shape]} />
    </svg>
  );
}

interface GlyphButtonProps {
  shape: GlyphShape;
  label: string;
  /** The shortcut, for the tooltip. */
  keys?: string;
  isPressed?: boolean;
  isDisabled?: boolean;
  onClick: () => void;
}

export function GlyphButton({ shape, label, keys, isPressed, isDisabled, onClick }: GlyphButtonProps): JSX.Element {
  const title = keys ? `${label} (${keys})` : label;
  const state = { "aria-pressed": isPressed, disabled: isDisabled };
  return (
    <button type="button" class="icon-button" aria-label={label} title={title} onClick={onClick} {...state}>
      <Glyph shape={shape} />
    </button>
  );
}
