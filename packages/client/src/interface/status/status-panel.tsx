import { useSignal } from "@preact/signals";
import { routeLength } from "@surefoot/nav";
import type { ComponentChildren, JSX } from "preact";
import { useEffect } from "preact/hooks";
import { chooseOverlay, chosenOverlays, OVERLAY_NAMES } from "../../overlays/choices.ts";
import { t } from "../../text/language.ts";
import type { Visit } from "../../visit.ts";
import { IconButton } from "../icon.tsx";
import { ReplayControls } from "./replay-controls.tsx";
import "./status.css";

const REFRESH_MS = 250;

function Figure({ label, children }: { label: string; children: ComponentChildren }): JSX.Element {
  return (
    <div>
      <dt>{label}</dt>
      <dd>{children}</dd>
    </div>
  );
}

function Figures({ visit: { camera, link, map, readings, lastSearch } }: { visit: Visit }): JSX.Element {
  const refreshes = useSignal(0);
  useEffect(() => {
    const timer = setInterval(() => document.hidden || refreshes.value++, REFRESH_MS);
    return () => clearInterval(timer);
  }, []);
  void refreshes.value;
  const { pixelWidth, pixelHeight, gridWidth, gridHeight } = map.projection;
  const search = lastSearch.value;
  return (
    <dl>
      <Figure label={t("status.hero")}>
        <span data-testid="hero-pixel">{readings.heroPixel}</span>
      </Figure>
      <Figure label={t("status.camera")}>
        <span data-testid="camera">{`${Math.round(camera.centre.x)}, ${Math.round(camera.centre.y)}`}</span> · ×
        <span data-testid="zoom">{camera.zoom}</span>
      </Figure>
      <Figure label={t("status.actors")}>
        <span data-testid="actors-in-view">{readings.actorsInView}</span>
      </Figure>
      <Figure label={t("status.frame")}>
        <span data-testid="frame-ms">{readings.frameMs.value.toFixed(2)}</span> ms
      </Figure>
      <Figure label={t("status.tick")}>{`${(100 * link.tickLoad).toFixed(1)}%`}</Figure>
      <Figure label={t("status.ping")}>{`${Math.round(link.clock.pingMs)} ms`}</Figure>
      <Figure label={t("status.map")}>{t("status.pixels", { width: pixelWidth, height: pixelHeight })}</Figure>
      <Figure label={t("status.grid")}>{t("status.cells", { width: gridWidth, height: gridHeight })}</Figure>
      <Figure label={t("status.search")}>{search?.report.outcome ?? t("status.noSearch")}</Figure>
      {search && (
        <>
          <Figure label={t("status.searchTime")}>{`${Math.round(search.report.micros)} µs`}</Figure>
          <Figure label={t("status.searchLength")}>
            {`${search.report.cost.toFixed(1)} / ${routeLength(search.route).toFixed(1)}`}
          </Figure>
        </>
      )}
    </dl>
  );
}

export function StatusPanel({ visit, onClose }: { visit: Visit; onClose: () => void }): JSX.Element {
  const chosen = chosenOverlays.value;
  return (
    <section class="status plaque" aria-label={t("status.title")}>
      <header>
        <h2>{t("status.title")}</h2>
        <IconButton shape="close" label={t("close")} onClick={onClose} />
      </header>
      <Figures visit={visit} />
      <fieldset aria-label={t("status.overlays")}>
        {OVERLAY_NAMES.map((name) => (
          <label key={name}>
            <input
              type="checkbox"
              checked={chosen.includes(name)}
              onChange={(event) => chooseOverlay(name, event.currentTarget.checked)}
            />
            {t(`overlays.${name}`)}
          </label>
        ))}
      </fieldset>
      {chosen.includes("replay") && <ReplayControls search={visit.lastSearch.value} />}
    </section>
  );
}
