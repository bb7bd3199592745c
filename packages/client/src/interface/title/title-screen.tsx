import { useSignal } from "@preact/signals";
import { type ArtManifest, MAX_NAME_LENGTH, type MapListing } from "@surefoot/protocol";
import type { JSX } from "preact";
import { useEffect, useRef } from "preact/hooks";
import { fetchJson } from "../../link/fetch-json.ts";
import { type Entry, readAddress } from "../../player/address.ts";
import { heroLook, heroName, usesTouch } from "../../player/preferences.ts";
import { chinese } from "../../text/chinese.ts";
import { english } from "../../text/english.ts";
import { t } from "../../text/language.ts";
import { LanguagePicker } from "../language-picker.tsx";
import { TroubleDialog } from "../trouble-dialog.tsx";
import { Landscape } from "./landscape.tsx";
import { LookPicker } from "./look-picker.tsx";
import { MapList } from "./map-list.tsx";
import "./title.css";

const REFRESH_MS = 5000;

export function TitleScreen({ art, onEnter }: { art: ArtManifest; onEnter: (entry: Entry) => void }): JSX.Element {
  const maps = useSignal<MapListing[]>([]);
  const isUnreachable = useSignal(false);
  const wanted = useSignal(readAddress().map);
  const nameField = useRef<HTMLInputElement>(null);
  const chosen = maps.value.find(({ id }) => id === wanted.value) ?? maps.value.at(0);

  const refresh = async (): Promise<void> => {
    const listed = await fetchJson<MapListing[]>("api/maps").catch(() => undefined);
    isUnreachable.value = listed === undefined;
    maps.value = listed ?? maps.value;
  };
  useEffect(() => {
    if (!usesTouch.value) nameField.current?.focus();
    void refresh();
    const timer = setInterval(() => document.hidden || refresh(), REFRESH_MS);
    return () => clearInterval(timer);
  }, []);

  const setOut = (event: Event): void => {
    event.preventDefault();
    const name = heroName.value.trim() || t("title.namePlaceholder");
    onEnter({ name, look: heroLook.value, map: chosen?.id ?? wanted.value });
  };

  return (
    <main class="title">
      <Landscape art={art} />
      <LanguagePicker />
      <header>
        <h1>
          <span lang="en">{english.game.name}</span>
          <span class="seal" lang="zh-CN">
            {chinese.game.name}
          </span>
        </h1>
        <p class="motto">{t("game.motto")}</p>
      </header>
      <form class="paper" onSubmit={setOut}>
        <label class="caption">
          {t("title.name")}
          <input
            ref={nameField}
            type="text"
            name="name"
            autocomplete="nickname"
            enterkeyhint="go"
            spellcheck={false}
            maxLength={MAX_NAME_LENGTH}
            placeholder={t("title.namePlaceholder")}
            value={heroName.value}
            onInput={(event) => (heroName.value = event.currentTarget.value)}
          />
        </label>
        <LookPicker art={art} />
        <MapList maps={maps.value} chosenId={chosen?.id} wanted={wanted} />
        <button type="submit" class="button primary">
          {t("title.play")}
        </button>
      </form>
      {isUnreachable.value && <TroubleDialog trouble="unreachable" retriesItself onRetry={refresh} />}
    </main>
  );
}
