const FIRST_WAIT_MS = 400;
const LONGEST_WAIT_MS = 6000;

/** How long a client waits before it rejoins. The waits vary, so that a whole room does not return in one instant. */
export function rejoinWaitMs(failures: number): number {
  return Math.min(LONGEST_WAIT_MS, FIRST_WAIT_MS * 2 ** failures) * (0.5 + Math.random() / 2);
}
