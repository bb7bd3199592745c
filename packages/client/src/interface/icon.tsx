import type { JSX } from "preact";

/** Strokes on a square of 24. */
const STROKES = {
  menu: "M4 6h16M4 12h16M4 18h16",
  chart: "M5 20v-7M12 20V4M19 20V9",
  close: "M6 6l12 12M18 6L6 18",
  people: "M12 4a3.5 3.5 0 1 0 .01 0M5 20c0-7 14-7 14 0",
  target: "M12 6a6 6 0 1 0 .01 0M12 2v5M12 17v5M2 12h5M17 12h5",
  sound: "M4 9v6h4l5 4V5L8 9zM17 8c2.5 2 2.5 6 0 8",
  silence: "M4 9v6h4l5 4V5L8 9zM17 9.5l5 5M22 9.5l-5 5",
  play: "M8 5v14l11-7z",
  pause: "M8 5v14M16 5v14",
  back: "M15 6l-6 6 6 6",
  forward: "M9 6l6 6-6 6",
  chat: "M4 5h16v11H11l-4 4v-4H4z",
  pin: "M12 21c-9-9-6-17 0-17s9 8 0 17zM12 9.5v.5",
  coin: "M12 3a9 9 0 1 0 .01 0M9.5 9.5h5v5h-5z",
};

interface IconButtonProps<Shape> {
  shape: Shape;
  label: string;
  /** The shortcut, for the tooltip. */
  keys?: string;
  isPressed?: boolean;
  isDisabled?: boolean;
  onClick: () => void;
}

interface IconSet<Shape> {
  Icon: (props: { shape: Shape }) => JSX.Element;
  IconButton: (props: IconButtonProps<Shape>) => JSX.Element;
}

/** The editor has a set of its own, which players do not download. */
export function iconSet<Shape extends string>(strokes: Record<Shape, string>): IconSet<Shape> {
  const Icon: IconSet<Shape>["Icon"] = ({ shape }) => (
    <svg class="icon" viewBox="0 0 24 24" aria-hidden="true">
      <path d={strokes[shape]} />
    </svg>
  );
  const IconButton: IconSet<Shape>["IconButton"] = ({ shape, label, keys, isPressed, isDisabled, onClick }) => {
    const title = keys ? `${label} (${keys})` : label;
    const state = { "aria-pressed": isPressed, disabled: isDisabled };
    return (
      <button type="button" class="icon-button" aria-label={label} title={title} onClick={onClick} {...state}>
        <Icon shape={shape} />
      </button>
    );
  };
  return { Icon, IconButton };
}

export const { Icon, IconButton } = iconSet(STROKES);
