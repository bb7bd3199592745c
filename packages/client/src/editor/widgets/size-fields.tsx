import type { Signal } from "@preact/signals";
import { type ImageSize, LIMITS } from "@surefoot/maps";
import type { JSX } from "preact";
import { say } from "../text/say.ts";
import { NumberField } from "./fields.tsx";

export function SizeFields({ size, unit }: { size: Signal<ImageSize>; unit: "cells" | "pixels" }): JSX.Element {
  return (
    <>
      {(["width", "height"] as const).map((side) => (
        <NumberField
          key={side}
          label={say(`sizes.${unit}.${side}`)}
          required
          min={1}
          max={LIMITS.sideCells}
          value={size.value[side]}
          onChange={(length = 1) => (size.value = { ...size.value, [side]: length })}
        />
      ))}
    </>
  );
}
