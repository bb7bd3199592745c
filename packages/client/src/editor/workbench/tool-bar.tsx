import type { JSX } from "preact";
import { say } from "../text/say.ts";
import { TOOL_KEYS } from "../tools/tools.ts";
import { GlyphButton } from "../widgets/glyph.tsx";
import type { Bench } from "./bench.ts";

export function ToolBar({ bench: { tool } }: { bench: Bench }): JSX.Element {
  return (
    <fieldset class="tool-bar" aria-label={say("help.tools")}>
      {TOOL_KEYS.map(([name, keys]) => (
        <GlyphButton
          key={name}
          shape={name}
          label={say(`tools.${name}`)}
          keys={keys}
          isPressed={tool.value === name}
          onClick={() => (tool.value = name)}
        />
      ))}
    </fieldset>
  );
}
