import { useSignal } from "@preact/signals";
import { type ArtManifest, MAX_NAME_LENGTH, type MapListing } from "@surefoot/protocol";
import type { JSX } from "preact";
import { useEffect, useRef } from "preact/hooks";
import { fetchJson } from "../../link/fetch-json.ts";
import { type Entry, readAddress } from "../../player/address.ts";
import { recallHero } from "../../player/known-heroes.ts";
import { heroLook, heroName, usesTouch } from "../../player/preferences.ts";
import { TitleTables } from "../../puzzles/opening.tsx";
import { chinese } from "../../text/chinese.ts";
import { english } from "../../text/english.ts";
import { t } from "../../text/language.ts";
import { Leaderboards } from "../company/leaderboards.tsx";
import { Dialog } from "../dialog.tsx";
import { LanguagePicker } from "../language-picker.tsx";
import { TroubleDialog } from "../trouble-dialog.tsx";
import { KeyDialog } from "./key-dialog.tsx";
import { Landscape } from "./landscape.tsx";
import { LookPicker } from "./look-picker.tsx";
import { MapList } from "./map-list.tsx";
import "./title.css";

const REFRESH_MS = 5000;

export function TitleScreen({ art, onEnter }: { art: ArtManifest; onEnter: (entry: Entry) => void }): JSX.Element {
  const maps = useSignal<MapListing[]>([]);
  const isUnreachable = useSignal(false);
  const { map, party } = readAddress();
  const wanted = useSignal(map);
  const opened = useSignal<"key" | "leaders" | undefined>(undefined);
  const close = (): void => {
    opened.value = undefined;
  };
  const nameField = useRef<HTMLInputElement>(null);
  const name = heroName.value.trim() || t("title.namePlaceholder");
  const wantedId = wanted.value ?? recallHero(name)?.map;
  const chosen = maps.value.find(({ id }) => id === wantedId) ?? maps.value.at(0);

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
    onEnter({ name, look: heroLook.value, ...(party ? { party } : { map: chosen?.id ?? wanted.value }) });
  };
  const rename = (typed: string): void => {
    heroName.value = typed;
    heroLook.value = recallHero(typed.trim())?.look ?? heroLook.value;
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
            class="field"
            type="text"
            name="name"
            autocomplete="nickname"
            enterkeyhint="go"
            spellcheck={false}
            maxLength={MAX_NAME_LENGTH}
            placeholder={t("title.namePlaceholder")}
            value={heroName.value}
            onInput={(event) => rename(event.currentTarget.value)}
          />
        </label>
        <LookPicker art={art} />
        {party ? <p>{t("party.invited")}</p> : <MapList maps={maps.value} chosenId={chosen?.id} wanted={wanted} />}
        <button type="submit" class="button primary">
          {t("title.play")}
        </button>
        <div class="title-links">
          <button type="button" onClick={() => (opened.value = "leaders")}>
            {t("leaders.title")}
          </button>
          <button type="button" onClick={() => (opened.value = "key")}>
            {t("key.continue")}
          </button>
        </div>
      </form>
      <TitleTables />
      {opened.value === "key" && <KeyDialog onKey={(key) => onEnter({ key, party })} onClose={close} />}
      {opened.value === "leaders" && (
        <Dialog title={t("leaders.title")} onClose={close}>
          <Leaderboards art={art} />
        </Dialog>
      )}
      {isUnreachable.value && <TroubleDialog trouble="unreachable" retriesItself onRetry={refresh} />}
    </main>
  );
}
