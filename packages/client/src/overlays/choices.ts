import { signal } from "@preact/signals";

export const OVERLAY_NAMES = ["obstacles", "route", "trail", "replay"] as const;
export type OverlayName = (typeof OVERLAY_NAMES)[number];

export const chosenOverlays = signal<readonly OverlayName[]>([]);

export function chooseOverlay(name: OverlayName, isChosen: boolean): void {
  const others = chosenOverlays.value.filter((chosen) => chosen !== name);
  chosenOverlays.value = isChosen ? [...others, name] : others;
}
