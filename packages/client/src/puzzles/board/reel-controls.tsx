import type { JSX } from "preact";
import { IconButton } from "../../interface/icon.tsx";
import type { Reel } from "../play/reel.ts";
import { say } from "../text/say.ts";

export function ReelControls({ reel }: { reel: Reel }): JSX.Element {
  const at = reel.at.value;
  const action = reel.isPlaying.value ? "pause" : "play";
  return (
    <div class="reel">
      <IconButton shape="back" label={say("reel.back")} onClick={() => reel.seek(at - 1)} />
      <IconButton shape={action} label={say(`reel.${action}`)} onClick={() => reel[action]()} />
      <IconButton shape="forward" label={say("reel.forward")} onClick={() => reel.seek(at + 1)} />
      <input
        type="range"
        aria-label={say("reel.position")}
        max={reel.length}
        value={at}
        onInput={(event) => reel.seek(event.currentTarget.valueAsNumber)}
      />
      <select
        aria-label={say("reel.speed")}
        value={reel.rate.value}
        onChange={(event) => (reel.rate.value = Number(event.currentTarget.value))}
      >
        {reel.rates.map((rate) => (
          <option key={rate} value={rate}>
            {say("reel.rate", { rate })}
          </option>
        ))}
      </select>
    </div>
  );
}
