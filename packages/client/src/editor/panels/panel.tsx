import type { ComponentChildren, JSX } from "preact";
import "./panels.css";

/** A part of the right-hand column, which folds away. */
export function Panel({ title, children }: { title: string; children: ComponentChildren }): JSX.Element {
  return (
    <details class="panel" open aria-label={title}>
      <summary>{title}</summary>
      <div>{children}</div>
    </details>
  );
}
