import type { PublishingError } from "@surefoot/protocol";

/** A request that changes nothing, with its reason worded for whoever sent it. */
export class PublishingRefusal extends Error {
  readonly reason: PublishingError["error"];
  /** Of the live map, where that is not the one that was expected. */
  readonly etag: string | undefined;

  constructor(reason: PublishingError["error"], message: string, etag?: string) {
    super(message);
    this.reason = reason;
    this.etag = etag;
  }
}
