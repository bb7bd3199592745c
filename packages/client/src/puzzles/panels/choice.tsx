import type { ComponentProps, JSX } from "preact";
import { Segments } from "../../interface/segments.tsx";

/** Segments with their label in sight. */
export function Choice<Option extends string>(props: ComponentProps<typeof Segments<Option>>): JSX.Element {
  return (
    <div class="option">
      <span class="caption">{props.label}</span>
      <Segments {...props} />
    </div>
  );
}
