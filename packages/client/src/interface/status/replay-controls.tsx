import type { JSX } from "preact";
import type { LastSearch } from "../../overlays/last-search.ts";
import { t } from "../../text/language.ts";
import { IconButton } from "../icon.tsx";

export function ReplayControls({ search }: { search: LastSearch | undefined }): JSX.Element {
  if (!search) return <p class="replay">{t("replay.prompt")}</p>;
  const replay = search.replay.value;
  const { current, steps } = replay;
  const shown = replay.stepsShown.value;
  return (
    <div class="replay">
      <div class="transport">
        {replay.isPlaying.value ? (
          <IconButton shape="pause" label={t("replay.pause")} onClick={() => replay.seek(shown)} />
        ) : (
          <IconButton shape="play" label={t("replay.play")} onClick={() => replay.play()} />
        )}
        <IconButton shape="back" label={t("replay.back")} onClick={() => replay.seek(shown - 1)} />
        <IconButton shape="forward" label={t("replay.forward")} onClick={() => replay.seek(shown + 1)} />
        <input
          type="range"
          aria-label={t("replay.step")}
          max={steps.length}
          value={shown}
          onInput={(event) => replay.seek(event.currentTarget.valueAsNumber)}
        />
      </div>
      <p>
        {t("replay.step")} {shown} / {steps.length} {shown === steps.length && !replay.reached && t("replay.gaveUp")}
      </p>
      <p class="scores">
        {current && `g ${current.g.toFixed(1)} + h ${current.h.toFixed(1)} = f ${current.f.toFixed(1)}`}
      </p>
      <p class="legend">
        <span class="open">{t("replay.open")}</span>
        <span class="closed">{t("replay.closed")}</span>
        <span class="fast">{t("replay.fast", { count: search.report.openedCount })}</span>
      </p>
      <p>{t("replay.key")}</p>
    </div>
  );
}
