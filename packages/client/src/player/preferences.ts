import { signal } from "@preact/signals";
import { HERO } from "@surefoot/world";
import { rememberedSignal } from "./storage.ts";

export const heroName = rememberedSignal("name", "");
export const heroLook = rememberedSignal("look", Math.floor(Math.random() * HERO.looks));

export const volume = rememberedSignal("volume", 0.7);
export const isMuted = rememberedSignal("muted", false);
export const playsMusic = rememberedSignal("music", true);

/** Until then, a hint says how. */
export const hasWalked = rememberedSignal("walked", false);

export const reducedMotion = matchMedia("(prefers-reduced-motion: reduce)");

/** Follows the pointer last used, since a laptop may have both kinds. */
export const usesTouch = signal(matchMedia("(pointer: coarse)").matches);
