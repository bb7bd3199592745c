import type { ComponentChildren, JSX } from "preact";
import "./card.css";

interface CardProps {
  title: string;
  count?: number;
  children: ComponentChildren;
}

export function Card({ title, count, children }: CardProps): JSX.Element {
  return (
    <section class="card paper" aria-label={title}>
      <h2>
        {title} {count ? <span>{count.toLocaleString()}</span> : undefined}
      </h2>
      {children}
    </section>
  );
}

/** A list that scrolls by itself, or `empty` in its place. `rows` is undefined until the server has answered. */
export function Rows({ rows, empty }: { rows: JSX.Element[] | undefined; empty: string }): JSX.Element {
  if (!rows?.length) return <p class="aside">{rows ? empty : "…"}</p>;
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard has to reach it to scroll it
    <ul class="rows" tabIndex={0}>
      {rows}
    </ul>
  );
}
