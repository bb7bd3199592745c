import type { JoinError, JoinRefusal, JoinReply, JoinRequest } from "@surefoot/protocol";
import type { Entry } from "../player/address.ts";
import { recallHero, rememberHero } from "../player/known-heroes.ts";
import { postJson } from "./fetch-json.ts";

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

/** Asks for seats for one hero: this browser's of a name, or the one that a key continues. */
export class HeroPass {
  private key: string | undefined;

  async reserveSeat(entry: Entry, automatic: boolean): Promise<JoinReply> {
    const key = entry.key ?? (entry.name && recallHero(entry.name)?.key) ?? this.key;
    const request: JoinRequest = { ...entry, key, tab, automatic };
    const body = await postJson<JoinReply | JoinError>("api/join", request, AbortSignal.timeout(JOIN_TIMEOUT_MS));
    if ("error" in body) throw new JoinRefused(body.error);
    this.key = body.key;
    rememberHero(entry.name ?? body.hero.name, { key: body.key, look: body.hero.look, map: body.map.id });
    return body;
  }
}
