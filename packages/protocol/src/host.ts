// What passes between the host and players. It has no schemas, which would bring zod into the players' download.

export const MAX_PASSWORD_LENGTH = 200;

/** What a player is told of a sanction. It says how long rather than when, as the player's clock may be wrong. */
export interface Verdict {
  reason: string;
  remainingMs?: number;
}

export const EXPULSION_CODES = { kicked: 4110, banned: 4111 } as const;
export type Expulsion = keyof typeof EXPULSION_CODES;

/** The message `host`, in a world and at a table alike. After an `Expulsion` the socket closes with its code. */
export type HostWord =
  { type: "announcement"; text: string } | { type: "unmuted" } | ({ type: "muted" | Expulsion } & Verdict);

/** The body of a 401 or 403 that keeps a player out of the whole server. */
export type Barred = { error: "password" } | ({ error: "banned" } & Verdict);
