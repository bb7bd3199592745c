import { setTimeout } from "node:timers/promises";
import type { Portal } from "@surefoot/maps";
import { CLOSE_CODES } from "@surefoot/protocol";
import { type Hero, isMoving, sheetOf, takeEarnings, type World } from "@surefoot/world";
import type { Claim } from "../heroes/hero-record.ts";
import { Refusal } from "../refusal.ts";
import type { Services } from "../services.ts";
import type { Player, Players } from "./players.ts";
import type { RoomDirectory } from "./room-directory.ts";

/** Each hero's place is written once in this many ticks, if it has changed: every three seconds. */
const TICKS_PER_ROUND = 60;
/** A hero waits at a portal this long for its save, and is then free to walk on. */
const SAVE_MS = 3000;

/** A room's duty to the store: it keeps its heroes' records current, and gives each hero up when its claim ends. */
export class Custody {
  readonly #world: World;
  readonly #players: Players;
  readonly #services: Services;
  readonly #rooms: RoomDirectory;
  readonly #crossing = new Set<Hero>();
  /** What each hero's last write was made from, if the hero was then at rest. */
  readonly #resting = new WeakMap<Hero, Pick<Hero, "motion" | "health"> & { returns: number }>();
  #tick = 0;
  #storageWasUp = true;

  constructor(world: World, players: Players, services: Services, rooms: RoomDirectory) {
    this.#rooms = rooms;
    this.#world = world;
    this.#players = players;
    this.#services = services;
  }

  /** Sends this tick's earnings to storage, and with them the places of the heroes whose turn it is. */
  record(): void {
    const { isUp } = this.#services.ledger;
    const turn = this.#tick++ % TICKS_PER_ROUND;
    for (const player of this.#players) {
      const { hero } = player;
      if (isUp !== this.#storageWasUp) player.send("notice", { type: "storage", up: isUp });
      if (this.#world.unsaved.has(hero) || (isUp && hero.id % TICKS_PER_ROUND === turn && !this.#isAsWritten(hero))) {
        if (!this.#crossing.has(hero)) void this.#write(player);
      }
    }
    this.#storageWasUp = isUp;
  }

  /** Starts on their way the heroes who have stepped into portals to other maps. */
  seeOff(): void {
    for (const [hero, portal] of this.#world.departures) {
      const player = this.#players.playing(hero);
      if (!player || this.#crossing.has(hero)) continue;
      this.#crossing.add(hero);
      this.#cross(player, portal)
        .catch((err: unknown) => {
          if (!(err instanceof Refusal)) this.#services.log.error({ err }, "A hero could not pass a portal");
          player.send("notice", { type: "portal-shut", reason: err instanceof Refusal ? err.reason : "storage" });
        })
        .finally(() => {
          this.#crossing.delete(hero);
          this.#world.departures.delete(hero);
        });
    }
  }

  /** Takes a hero out of the world and saves it. With a code, it also closes the player's socket. */
  async dismiss(player: Player | undefined, closeCode?: number): Promise<void> {
    if (!player || this.#players.of(player.client) !== player) return;
    if (closeCode !== undefined) player.client.leave(closeCode);
    this.#players.remove(player);
    await this.#services.ledger.write(player.record, sheetOf(this.#world, player.hero));
  }

  /** Lets go of a hero that is wanted elsewhere. */
  release({ heroId, epoch }: Claim): void {
    const player = this.#players.holding(heroId);
    if (player && player.record.epoch <= epoch) void this.dismiss(player, CLOSE_CODES.displaced);
  }

  /** While this process was out of touch another may have claimed the hero, which only a write finds out. */
  #isAsWritten(hero: Hero): boolean {
    const written = this.#resting.get(hero);
    const { returns } = this.#services.cluster;
    return written?.motion === hero.motion && written.health === hero.health && written.returns === returns;
  }

  async #write(player: Player): Promise<void> {
    const { hero, record } = player;
    const { motion, health, progress } = hero;
    const { ledger, cluster } = this.#services;
    if (!isMoving(motion, this.#world.nowMs)) this.#resting.set(hero, { motion, health, returns: cluster.returns });
    const show = this.#world.unsaved.has(hero) ? takeEarnings(this.#world, hero) : undefined;
    if (!(await ledger.write(record, sheetOf(this.#world, hero)))) {
      // The page asks where its hero is now, and is told if another tab has it.
      await this.dismiss(player, CLOSE_CODES.portal);
    } else if (show) {
      show();
      player.send("progress", progress);
    }
  }

  /** One write moves the hero: before it the hero is here, and after it there, whatever becomes of the client. */
  async #cross(player: Player, { toMap = "", toSpawn }: Portal): Promise<void> {
    const { heroes, ledger } = this.#services;
    const { record, hero } = player;
    if (!ledger.isUp) throw new Refusal("storage");
    const { roomId } = await this.#rooms.open(toMap, record);
    const isSaved = await Promise.race([this.#write(player).then(() => true), setTimeout(SAVE_MS, false)]);
    if (!isSaved) throw new Refusal("storage");
    if (this.#players.playing(hero) !== player) return;
    const sheet = { ...sheetOf(this.#world, hero), whereabouts: { landing: toSpawn } };
    // A claim that fails may have been stored all the same, which the next write finds out.
    this.#resting.delete(hero);
    await heroes.claim({ ...record, epoch: record.epoch + 1, mapId: toMap, roomId, sheet });
    await this.dismiss(player, CLOSE_CODES.portal);
  }
}
