import type { JoinRefusal } from "@surefoot/protocol";

const STATUS: Record<JoinRefusal, number> = {
  "bad-request": 400,
  "unknown-map": 404,
  "unknown-key": 404,
  "unknown-party": 404,
  gated: 403,
  displaced: 409,
  "party-full": 409,
  "broken-map": 422,
  "too-many-requests": 429,
  "too-many-heroes": 429,
  full: 503,
  storage: 503,
};

/** A request that is turned away for a reason that the client can show. */
export class Refusal extends Error {
  readonly reason: JoinRefusal;
  readonly status: number;

  constructor(reason: JoinRefusal, cause?: unknown) {
    super(reason, { cause });
    this.reason = reason;
    this.status = STATUS[reason];
  }
}

/** For a failure of the database or of Redis, after which a client tries again. */
export function refuseForStorage(cause: unknown): never {
  throw new Refusal("storage", cause);
}
