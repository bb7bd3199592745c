import { computed, signal } from "@preact/signals";
import type { ChatLine } from "@surefoot/protocol";
import { rememberedSignal } from "../player/storage.ts";

const LINES_KEPT = 100;

export interface HeardLine extends ChatLine {
  id: number;
  /** On the page's own clock. */
  heardAtMs: number;
}

const heard = signal<readonly HeardLine[]>([]);
let count = 0;

/** By `HeroCard.id`. */
export const mutedHeroes = rememberedSignal<readonly string[]>("muted-heroes", []);

/** It goes on from map to map. Muting a hero also hides what it has said already. */
export const chatLog = computed(() => heard.value.filter(({ from }) => !mutedHeroes.value.includes(from.id)));

export function hear(line: ChatLine): HeardLine | undefined {
  if (mutedHeroes.value.includes(line.from.id)) return undefined;
  const heardLine = { ...line, id: count++, heardAtMs: performance.now() };
  heard.value = [...heard.value, heardLine].slice(-LINES_KEPT);
  return heardLine;
}

export function toggleMuted(heroId: string): void {
  const { value } = mutedHeroes;
  mutedHeroes.value = value.includes(heroId) ? value.filter((id) => id !== heroId) : [...value, heroId];
}
