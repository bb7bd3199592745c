import type { Sprite } from "@surefoot/maps";

/** The frame that an animation shows at a time, and when that next changes. All animations start at time 0. */
export function frameAt(
  { durationsMs }: Pick<Sprite, "durationsMs">,
  timeMs: number,
): { index: number; untilMs: number } {
  if (!durationsMs) return { index: 0, untilMs: Infinity };
  let intoMs = timeMs % durationsMs.reduce((sum, durationMs) => sum + durationMs);
  let index = 0;
  while (index < durationsMs.length - 1 && intoMs >= durationsMs[index]) intoMs -= durationsMs[index++];
  return { index, untilMs: timeMs + durationsMs[index] - intoMs };
}
