import { signal } from "@preact/signals";
import type { Point } from "@surefoot/nav";
import { type Entity, type ServerMessages, unpackPoints } from "@surefoot/protocol";
import { NO_PROGRESS, type Notice, type Progress } from "@surefoot/world";
import type { RoomLink } from "../link/room-link.ts";
import { t } from "../text/language.ts";
import { gateText, speechOf } from "../text/names.ts";
import { announce } from "./announcements.ts";
import { gainsBetween } from "./gains.ts";

export type Talk = Extract<Notice, { type: "talk" }>;

/** The hero's own story: what it has earned, what it is told, and where it should go next. */
export class Journey {
  readonly progress = signal(NO_PROGRESS);
  readonly conversation = signal<{ talk: Talk; page: number } | undefined>(undefined);
  /** In room time. */
  readonly raceEndsMs = signal<number | undefined>(undefined);
  readonly isReadingScroll = signal(false);
  readonly isStorageDown = signal(false);
  /** In cells. */
  readonly objective = signal<Point | undefined>(undefined);
  private packedObjective: string | undefined;

  constructor(link: Pick<RoomLink, "on">) {
    link.on("progress", (progress) => this.advance(progress));
    link.on("notice", (notice) => this.heed(notice));
  }

  followObjective({ objective }: Entity): void {
    if (objective !== this.packedObjective) this.objective.value = unpackPoints(objective ?? "").at(0);
    this.packedObjective = objective;
  }

  /** After the last page, the conversation is over. */
  turnPage(): void {
    const { value } = this.conversation;
    const hasMore = value && value.page + 1 < speechOf(value.talk).length;
    this.conversation.value = hasMore ? { ...value, page: value.page + 1 } : undefined;
  }

  private advance(now: Progress): void {
    const before = this.progress.value;
    // The first report of a visit is no news.
    if (before !== NO_PROGRESS) gainsBetween(before, now).forEach(announce);
    if (now.step !== before.step && this.raceEndsMs.value !== undefined) {
      this.raceEndsMs.value = undefined;
      announce({ text: t("journey.race.won"), isGrand: true });
    }
    this.progress.value = now;
  }

  private heed(notice: ServerMessages["notice"]): void {
    switch (notice.type) {
      case "talk":
        // A second click must not replace the quest's words with small talk.
        if (notice.quest || this.conversation.value?.talk.actorId !== notice.actorId) {
          this.conversation.value = { talk: notice, page: 0 };
        }
        break;
      case "race":
        this.raceEndsMs.value = notice.outcome === "started" ? notice.endsMs : undefined;
        if (notice.outcome !== "called-off") announce({ text: t(`journey.race.${notice.outcome}`), isGrand: true });
        break;
      case "gate-shut":
        announce({ text: gateText(notice.gate) });
        break;
      case "portal-shut":
        announce({ text: t("journey.portalShut", { reason: t(`troubles.${notice.reason}.title`) }) });
        break;
      case "storage":
        this.isStorageDown.value = !notice.up;
        break;
      case "slow-down":
        announce({ text: t("chat.slowDown") });
        break;
    }
  }
}
