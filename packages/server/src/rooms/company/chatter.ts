import type { ChatLine, ClientMessages } from "@surefoot/protocol";
import { type Hero, isHero, SCREEN_PACES, type World } from "@surefoot/world";
import type { Warden } from "../../admin/warden.ts";
import type { Player, Players } from "../players.ts";
import type { PartyLine } from "./party-line.ts";

/** A player may say or ping this many things at once, and then one more each interval. */
const BURST = 6;
const INTERVAL_MS = 1500;
const EARSHOT_PACES = 0.75 * SCREEN_PACES.width;

/** What players say and point out to each other. */
export class Chatter {
  readonly #world: World;
  readonly #players: Players;
  readonly #partyLine: PartyLine;
  readonly #warden: Warden;
  /** When each player will have its whole burst again. */
  readonly #restedAtMs = new WeakMap<Player, number>();

  constructor(world: World, players: Players, partyLine: PartyLine, warden: Warden) {
    this.#world = world;
    this.#players = players;
    this.#partyLine = partyLine;
    this.#warden = warden;
  }

  say(speaker: Player, { channel, text }: ClientMessages["chat"]): void {
    if (text === "" || !this.#spendBreath(speaker)) return;
    const { hero, card } = speaker;
    const line: ChatLine = { channel, from: card, actorId: hero.id, text };
    if (channel === "party") this.#partyLine.publish(hero, { chat: line, mapId: this.#world.mapId });
    else
      for (const listener of channel === "room" ? this.#players : this.#withinEarshot(hero))
        listener.send("chat", line);
  }

  ping(player: Player, { at }: ClientMessages["ping"]): void {
    if (!this.#spendBreath(player)) return;
    this.#partyLine.publish(player.hero, { ping: { from: player.card, mapId: this.#world.mapId, at } });
  }

  #withinEarshot(speaker: Hero): Player[] {
    const world = this.#world;
    const heroes = world.near(world.positionOf(speaker), world.cells(EARSHOT_PACES), isHero);
    return heroes.flatMap((hero) => this.#players.playing(hero) ?? []);
  }

  #spendBreath(player: Player): boolean {
    const { nowMs } = this.#world;
    const restedAtMs = Math.max(nowMs, this.#restedAtMs.get(player) ?? 0) + INTERVAL_MS;
    const allowed = restedAtMs - nowMs <= BURST * INTERVAL_MS;
    if (allowed) this.#restedAtMs.set(player, restedAtMs);
    else player.send("notice", { type: "slow-down" });
    return allowed && this.#warden.maySpeak(player);
  }
}
