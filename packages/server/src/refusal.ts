import type { JoinRefusal } from "@surefoot/protocol";

const STATUS: Record<JoinRefusal, number> = {
  "bad-request": 400,
  "unknown-map": 404,
  displaced: 409,
  "broken-map": 422,
  "too-many-requests": 429,
  full: 503,
};

/** A request that is turned away for a reason that the client can show. */
export class Refusal extends Error {
  readonly reason: JoinRefusal;
  readonly status: number;

  constructor(reason: JoinRefusal) {
    super(reason);
    this.reason = reason;
    this.status = STATUS[reason];
  }
}
