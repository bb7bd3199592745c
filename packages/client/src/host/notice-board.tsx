import { signal } from "@preact/signals";
import type { HostWord } from "@surefoot/protocol";
import { type JSX, render } from "preact";
import { IconButton } from "../interface/icon.tsx";
import { t } from "../text/language.ts";
import { say, verdictInWords } from "./text.ts";
import "./host.css";

const SHOWN_MS = { announcement: 45_000, other: 10_000 };
const WATCH_MS = 250;
const MOST_SHOWN = 3;

interface Notice {
  word: HostWord;
  /** A later notice on the same topic takes its place. */
  topic: string;
  heardAtMs: number;
  /** It runs down only while the page can be seen. */
  leftMs: number;
}

const notices = signal<readonly Notice[]>([]);
const board = Object.assign(document.createElement("aside"), { className: "host-notices", role: "alert" });
let watch: ReturnType<typeof setInterval> | undefined;

function keep(isKept: (notice: Notice) => boolean): void {
  if (!notices.value.every(isKept)) notices.value = notices.value.filter(isKept);
}

function tend(): void {
  // A modal dialog, such as a puzzle's, covers and disables everything outside itself.
  const home = [...document.querySelectorAll("dialog:modal")].at(-1) ?? document.body;
  if (board.parentNode !== home) home.append(board);
  if (!document.hidden) for (const notice of notices.value) notice.leftMs -= WATCH_MS;
  keep(({ leftMs }) => leftMs > 0);
  if (notices.value.length === 0) clearInterval(watch);
}

export function postNotice(word: HostWord): void {
  const isAnnouncement = word.type === "announcement";
  const topic = isAnnouncement ? `announcement ${word.text}` : "mute";
  const notice = { word, topic, heardAtMs: Date.now(), leftMs: SHOWN_MS[isAnnouncement ? "announcement" : "other"] };
  notices.value = [...notices.value.filter((other) => other.topic !== topic), notice].slice(-MOST_SHOWN);
  render(<Notices />, board);
  clearInterval(watch);
  watch = setInterval(tend, WATCH_MS);
  tend();
}

function linesOf({ word, heardAtMs }: Notice): string[] {
  if (word.type === "announcement") return [say("announcement"), word.text];
  return word.type === "unmuted" ? [say("unmuted")] : [say("muted"), ...verdictInWords(word, heardAtMs)];
}

function Notices(): JSX.Element[] {
  return notices.value.map((notice) => (
    <div key={notice.topic} class="paper">
      <div>
        {linesOf(notice).map((line) => (
          <p key={line}>{line}</p>
        ))}
      </div>
      <IconButton shape="close" label={t("close")} onClick={() => keep((other) => other !== notice)} />
    </div>
  ));
}
