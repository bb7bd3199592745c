/* What a room gives up, in order, as the share of its thread's time spent working nears the whole. */

const THINK_LESS_FROM = 0.85;
const REFUSE_JOINS_FROM = 0.97;
const LEAST_THOUGHT_SHARE = 0.01;
/** With fewer players than this, they are not the cause, and turning more away would not help. */
const CROWD = 100;

/** First, animals think less often. */
export function thoughtShareAt(load: number): number {
  const strain = Math.max(0, Math.min(1, (load - THINK_LESS_FROM) / (REFUSE_JOINS_FROM - THINK_LESS_FROM)));
  return LEAST_THOUGHT_SHARE ** strain;
}

/** Then newcomers are told that the room is full. */
export function isTooBusyForMore(load: number, players: number): boolean {
  return load > REFUSE_JOINS_FROM && players >= CROWD;
}
