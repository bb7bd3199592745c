import { PIXELS_PER_PACE, SCREEN_PACES } from "@surefoot/world";

export const TICK_MS = 50;

/** In characters as people count them. */
export const MAX_NAME_LENGTH = 20;

/** In UTF-16 units, as an input's `maxlength` counts. */
export const MAX_CHAT_LENGTH = 200;

export const MAX_PARTY_SIZE = 40;

/** The most that a camera may show, in map pixels: two screens by two, either way up. */
export const MAX_VIEW = {
  longSide: 2 * SCREEN_PACES.width * PIXELS_PER_PACE,
  shortSide: 2 * SCREEN_PACES.height * PIXELS_PER_PACE,
} as const;

/** The server follows changes of view no faster than this. The newest always takes effect. */
export const VIEW_INTERVAL_MS = 200;

/** Keys and a held pointer send a goal no more often than this. */
export const STEER_INTERVAL_MS = 100;

/** A client that sends more is disconnected. It allows for a stalled link that delivers several seconds at once. */
export const MAX_MESSAGES_PER_SECOND = 200;

/** Why the server closed a socket. After any other code a client rejoins by itself. */
export const CLOSE_CODES = {
  /** Another tab took the hero over. This one must not rejoin by itself. */
  displaced: 4100,
  /** The hero went through a portal, or its map is gone. Joining with no map named finds where it is now. */
  portal: 4101,
} as const;
