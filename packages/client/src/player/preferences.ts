import { signal } from "@preact/signals";
import { HERO } from "@surefoot/world";
import { rememberedSignal } from "./storage.ts";

export const heroName = rememberedSignal("name", "");
export const heroLook = rememberedSignal("look", Math.floor(Math.random() * HERO.looks));

export const volume = rememberedSignal("volume", 0.7);
export const isMuted = rememberedSignal("muted", false);
export const playsMusic = rememberedSignal("music", true);

/** How many of the opening hints the player has acted on. */
export const lessonsLearnt = rememberedSignal("lessons", 0);

export const reducedMotion = matchMedia("(prefers-reduced-motion: reduce)");

/** Follows the pointer last used, since a laptop may have both kinds. */
export const usesTouch = signal(matchMedia("(pointer: coarse)").matches);
