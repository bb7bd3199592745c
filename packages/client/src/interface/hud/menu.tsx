import type { Signal } from "@preact/signals";
import type { JSX } from "preact";
import { isMuted, playsMusic, usesTouch, volume } from "../../player/preferences.ts";
import { english } from "../../text/english.ts";
import { t } from "../../text/language.ts";
import { Dialog } from "../dialog.tsx";
import { LanguagePicker } from "../language-picker.tsx";
import "./menu.css";

const CONTROLS = Object.keys(english.controls) as (keyof typeof english.controls)[];

function Switch({ label, isOn }: { label: string; isOn: Signal<boolean> }): JSX.Element {
  return (
    <label>
      <input type="checkbox" checked={isOn.value} onChange={() => (isOn.value = !isOn.value)} />
      {label}
    </label>
  );
}

export function Menu({ onClose, onLeave }: { onClose: () => void; onLeave: () => void }): JSX.Element {
  const context = usesTouch.value ? "touch" : undefined;
  return (
    <Dialog title={t("menu.title")} onClose={onClose}>
      <div class="choices">
        <button type="button" class="button primary" onClick={onClose}>
          {t("menu.resume")}
        </button>
        <button type="button" class="button" onClick={onLeave}>
          {t("menu.leave")}
        </button>
      </div>
      <div class="setting">
        {t("menu.language")}
        <LanguagePicker />
      </div>
      <div class="setting">
        <label class="volume">
          {t("menu.volume")}
          <input
            type="range"
            min={0}
            max={1}
            step={0.05}
            value={volume.value}
            onInput={(event) => (volume.value = event.currentTarget.valueAsNumber)}
          />
        </label>
        <Switch label={t("menu.music")} isOn={playsMusic} />
        <Switch label={t("menu.mute")} isOn={isMuted} />
      </div>
      <section class="controls">
        <h3>{t("menu.controls")}</h3>
        <dl>
          {CONTROLS.map((control) => (
            <div key={control}>
              <dt>{t(`controls.${control}.does`)}</dt>
              <dd>{t(`controls.${control}.how`, { context })}</dd>
            </div>
          ))}
        </dl>
      </section>
    </Dialog>
  );
}
