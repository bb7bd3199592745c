import { signal, useSignal } from "@preact/signals";
import type { ArtManifest } from "@surefoot/protocol";
import type { JSX } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { isForGame } from "../../controls/game-keys.ts";
import { chosenOverlays } from "../../overlays/choices.ts";
import { readAddress, writeAddress } from "../../player/address.ts";
import { isMuted } from "../../player/preferences.ts";
import { t } from "../../text/language.ts";
import type { Visit } from "../../visit.ts";
import { IconButton } from "../icon.tsx";
import { StatusPanel } from "../status/status-panel.tsx";
import { AbilityBar } from "./ability-bar.tsx";
import { Menu } from "./menu.tsx";
import { BackToHero, Fallen, Hint, OutcomeNotice } from "./notices.tsx";
import { Vitals } from "./vitals.tsx";
import { Whereabouts } from "./whereabouts.tsx";
import "./hud.css";

const showsStatus = signal(readAddress().showsStatus);

function showStatus(isShown: boolean): void {
  showsStatus.value = isShown;
  writeAddress({ status: isShown ? "1" : undefined });
}

/** A control that is clicked does not take the focus, or the keys that steer would go to it instead. */
function keepFocus(event: MouseEvent): void {
  if ((event.target as Element).closest("button, [type=checkbox]")) event.preventDefault();
}

export function Hud({ art, visit, onLeave }: { art: ArtManifest; visit: Visit; onLeave: () => void }): JSX.Element {
  const showsMenu = useSignal(false);
  const wantsExplanations = showsStatus.value || chosenOverlays.value.length > 0;
  useLayoutEffect(() => {
    visit.hero.wantsExplanations = wantsExplanations;
  }, [visit, wantsExplanations]);

  useLayoutEffect(() => {
    const press = (event: KeyboardEvent): void => {
      if (!isForGame(event) || event.repeat || !["F3", "Escape"].includes(event.key)) return;
      event.preventDefault();
      if (event.key === "F3") showStatus(!showsStatus.value);
      else if (visit.camera.pannedTo.value) visit.camera.returnToHero();
      else if (showsStatus.value) showStatus(false);
      else showsMenu.value = true;
    };
    addEventListener("keydown", press);
    return () => removeEventListener("keydown", press);
  }, [visit]);

  return (
    <div class="hud" onMouseDownCapture={keepFocus}>
      <Fallen visit={visit} />
      <div class="hud-left">
        <Vitals art={art} visit={visit} />
        {showsStatus.value && <StatusPanel visit={visit} onClose={() => showStatus(false)} />}
      </div>
      <div class="hud-right">
        <Whereabouts visit={visit} />
        <div class="tools plaque">
          <IconButton
            shape={isMuted.value ? "silence" : "sound"}
            label={t("menu.mute")}
            isPressed={isMuted.value}
            onClick={() => (isMuted.value = !isMuted.value)}
          />
          <IconButton
            shape="chart"
            label={t("status.title")}
            isPressed={showsStatus.value}
            onClick={() => showStatus(!showsStatus.value)}
          />
          <IconButton shape="menu" label={t("menu.title")} onClick={() => (showsMenu.value = true)} />
        </div>
      </div>
      <div class="hud-bottom">
        <BackToHero visit={visit} />
        <Hint visit={visit} />
        <OutcomeNotice visit={visit} />
        <AbilityBar art={art} visit={visit} />
      </div>
      {showsMenu.value && <Menu onClose={() => (showsMenu.value = false)} onLeave={onLeave} />}
    </div>
  );
}
