import type { ComponentChildren, JSX } from "preact";

interface ActionButtonProps {
  isPrimary?: boolean;
  onClick: () => void;
  children: ComponentChildren;
}

export function ActionButton({ isPrimary, onClick, children }: ActionButtonProps): JSX.Element {
  return (
    <button type="button" class={isPrimary ? "button primary" : "button"} onClick={onClick}>
      {children}
    </button>
  );
}

/** One of a list of things to choose from, with a line about it. */
export function RowButton({ title, note, onClick }: { title: string; note: string; onClick: () => void }): JSX.Element {
  return (
    <button type="button" class="row-button" onClick={onClick}>
      <b>{title}</b>
      <small>{note}</small>
    </button>
  );
}
