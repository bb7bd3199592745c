import type { Signal } from "@preact/signals";
import type { JSX } from "preact";
import type { Session } from "../../link/session.ts";
import { isMuted, playsMusic, usesTouch, volume } from "../../player/preferences.ts";
import { english } from "../../text/english.ts";
import { t } from "../../text/language.ts";
import { mapName } from "../../text/names.ts";
import type { Visit } from "../../visit.ts";
import { CopyField } from "../copy-field.tsx";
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

interface MenuProps {
  visit: Visit;
  session: Session;
  onClose: () => void;
  onLeave: () => void;
}

export function Menu({ visit: { reply }, session, onClose, onLeave }: MenuProps): JSX.Element {
  const context = usesTouch.value ? "touch" : undefined;
  return (
    <Dialog title={t("menu.title")} onClose={onClose}>
      <div class="choices">
        <button type="button" class="button primary" onClick={onClose}>
          {t("menu.resume")}
        </button>
        <button type="button" class="button" onClick={() => session.travel({ map: reply.startMap, fromSpawn: true })}>
          {reply.map.id === reply.startMap ? t("menu.toStart") : t("menu.wayOut", { map: mapName(reply.startMap) })}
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
      <details class="chapter">
        <summary>{t("key.title")}</summary>
        <p>{t("key.about")}</p>
        <CopyField label={t("key.title")} text={reply.key} />
      </details>
      <details class="chapter controls" open>
        <summary>{t("menu.controls")}</summary>
        <dl>
          {CONTROLS.map((control) => (
            <div key={control}>
              <dt>{t(`controls.${control}.does`)}</dt>
              <dd>{t(`controls.${control}.how`, { context })}</dd>
            </div>
          ))}
        </dl>
      </details>
    </Dialog>
  );
}
