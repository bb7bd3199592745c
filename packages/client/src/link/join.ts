import type { JoinError, JoinRefusal, JoinReply, JoinRequest } from "@surefoot/protocol";
import type { Entry } from "../player/address.ts";
import { recall, remember } from "../player/storage.ts";

/** Long enough for the server to read and prepare the largest map. */
const JOIN_TIMEOUT_MS = 30_000;

const tab = crypto.getRandomValues(new Uint32Array(3)).join("-");

export class JoinRefused extends Error {
  readonly refusal: JoinRefusal;

  constructor(refusal: JoinRefusal) {
    super(`The server refused the join: ${refusal}`);
    this.refusal = refusal;
  }
}

/** Asks for seats for this browser's hero of one name. */
export class HeroPass {
  private readonly storageName: string;
  private key: string | undefined;

  constructor(name: string) {
    this.storageName = `key.${name.normalize()}`;
  }

  async reserveSeat(entry: Entry, automatic: boolean): Promise<JoinReply> {
    const request: JoinRequest = { ...entry, key: recall(this.storageName) ?? this.key, tab, automatic };
    const response = await fetch("api/join", {
      method: "POST",
      headers: { "content-type": "application/json" },
      body: JSON.stringify(request),
      signal: AbortSignal.timeout(JOIN_TIMEOUT_MS),
    });
    const body: JoinReply | JoinError = await response.json();
    if ("error" in body) throw new JoinRefused(body.error);
    this.key = body.key;
    remember(this.storageName, body.key);
    return body;
  }
}
