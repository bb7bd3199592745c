import type { JoinError, JoinRefusal, JoinReply, JoinRequest } from "@surefoot/protocol";
import { announce } from "../journey/announcements.ts";
import type { Entry } from "../player/address.ts";
import { freeNameFor, type KnownHero, recallHero, rememberHero } from "../player/known-heroes.ts";
import { t } from "../text/language.ts";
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
  /** What this browser keeps the hero under. A key's hero has none until the server has said who it is. */
  name: string | undefined;
  private hero: KnownHero | undefined;

  async reserveSeat(entry: Entry, automatic: boolean): Promise<JoinReply> {
    const known = (entry.name ? recallHero(entry.name) : undefined) ?? this.hero;
    const key = entry.key ?? known?.key;
    const request: JoinRequest = { ...entry, name: known?.ownName ?? entry.name, key, tab, automatic };
    const body = await postJson<JoinReply | JoinError>("api/join", request, AbortSignal.timeout(JOIN_TIMEOUT_MS));
    if ("error" in body) throw new JoinRefused(body.error);
    this.name = entry.name ?? freeNameFor(body.hero.name, body.key);
    const hasNamesake = entry.name === undefined && this.name !== body.hero.name;
    if (hasNamesake) announce({ text: t("key.keptAs", { name: this.name }), isGrand: true });
    const ownName = hasNamesake ? body.hero.name : known?.ownName;
    this.hero = { key: body.key, ownName, look: body.hero.look, map: body.map.id };
    rememberHero(this.name, this.hero);
    return body;
  }
}
