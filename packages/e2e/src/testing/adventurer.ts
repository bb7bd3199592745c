import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { createProjection, openMap } from "@surefoot/maps";
import { distance, hasLineOfSight, predictRoute, routeLength, snapToLattice } from "@surefoot/nav";
import { unpackPoints } from "@surefoot/protocol";
import { localSource } from "@surefoot/server/map-files";
import {
  directionAt,
  directionOf,
  maxHealthOf,
  pointAlong,
  positionAt,
  type QuestStep,
  stepFrom,
} from "@surefoot/world";
import { dist } from "./game.ts";
import { HASTE } from "./haste.ts";
import { joinAsPlayer } from "./player.ts";
import { sitAt } from "./table-player.ts";

/** A player of a hurried server, who knows the rules and follows the arrow. It sends only what a browser sends. */
export class Adventurer {
  url: string;
  player;
  map;
  /** Cells in a pace, on this map. */
  pace = 1;
  #isIn = false;
  #clockOffsetMs = 0;
  #sequence = 0;
  #goal;

  constructor(url) {
    this.url = url;
  }

  get progress() {
    return this.player.heard.progress.at(-1);
  }

  /** Joins, unless it is in a room already. After a portal, that finds it on the other side. */
  async enter() {
    if (this.#isIn) return;
    const player = await joinAsPlayer(this.url, { key: this.player?.key, tab: "tab", name: "Adventurer" });
    this.#clockOffsetMs = (await player.nowMs()) - HASTE * performance.now();
    const file = player.map.id === "garden" ? "garden.png" : `${player.map.id}.tmj`;
    this.map = (await openMap(join(dist, "worlds", file), localSource())).playable;
    this.pace = createProjection(this.map.layout).cellsPerPace;
    this.player = player;
    this.#goal = undefined;
    this.#isIn = true;
    void player.closed.then(() => {
      this.#isIn = false;
    });
  }

  at(id = this.player.actorId) {
    return positionAt(this.player.motion(id), HASTE * performance.now() + this.#clockOffsetMs);
  }

  pacesTo(point) {
    return distance(this.at(), point) / this.pace;
  }

  nearest(wanted) {
    const found = [...this.player.room.state.entities].filter(([, entity]) => entity.wounds !== 100 && wanted(entity));
    const sighted = found.map(([id]) => ({ id: Number(id), at: this.at(id) }));
    return sighted.sort((a, b) => this.pacesTo(a.at) - this.pacesTo(b.at))[0];
  }

  send(type, message) {
    this.#goal = message.goal;
    this.player.room.send(type, { sequence: ++this.#sequence, ...message });
  }

  runTo(goal) {
    const isUnderWay = this.player.motion().endMs > HASTE * performance.now() + this.#clockOffsetMs;
    if (!isUnderWay || !this.#goal || distance(goal, this.#goal) > 0.5) this.send("move", { goal, run: true });
  }

  /** Where a map limits a walk, a spot on the way that is well within the limit. */
  legToward(goal) {
    const { grid, maxRoute } = this.map;
    if (maxRoute === undefined) return goal;
    const route = predictRoute(grid, this.at(), goal, grid.width * grid.height);
    return routeLength(route) < maxRoute / 2 ? goal : pointAlong(route, maxRoute / 2);
  }

  /** Does the next thing towards a step. */
  async work(step: QuestStep) {
    const { entity, room, map } = this.player;
    const cure = ["potion", "meat", "herb"].find((item) => this.progress.bag[item]);
    if (cure && entity().health < maxHealthOf(this.progress) / 2) room.send("consume", { item: cure });
    const [arrow] = unpackPoints(entity().objective ?? "");
    const isDoing = step.map === map.id && (await this[step.type]?.(step));
    if (!isDoing && arrow) this.runTo(this.legToward(arrow));
    await sleep(150 / HASTE);
  }

  talk({ person }) {
    const speaker = this.nearest(({ name }) => name === person);
    if (speaker && this.pacesTo(speaker.at) < 4) this.player.room.send("talk", { target: speaker.id });
    return false;
  }

  hunt({ species, using }) {
    const quarry = this.nearest(({ kind }) => kind === species);
    const [arrow] = unpackPoints(this.player.entity().objective ?? "");
    // An arrow that points elsewhere means that the quarry is beyond a gate.
    if (!quarry || !arrow || distance(arrow, quarry.at) > 4 * this.pace) return false;
    if (using) {
      const isClear = hasLineOfSight(this.map.grid, snapToLattice(this.at()), snapToLattice(quarry.at));
      if (!isClear || this.pacesTo(quarry.at) > 8) return false;
      this.send("use", { ability: using, aim: quarry.at, target: quarry.id });
    } else if (this.player.entity().quarry !== quarry.id) {
      this.send("attack", { target: quarry.id });
    }
    return true;
  }

  /** Gets behind a sheep, keeping wide of it, and drives it to the fold's opening and then in. */
  herd({ species, place }) {
    const fold = this.map.places.find(({ name }) => name === place);
    const isLoose = (id) => distance(this.at(id), fold.at) > fold.radiusCells;
    const ids = [...this.player.room.state.entities].filter(([id, { kind }]) => kind === species && isLoose(id));
    const [sheep] = ids.map(([id]) => this.at(id)).sort((a, b) => distance(a, fold.at) - distance(b, fold.at));
    if (!sheep) return false;
    const opening = { x: fold.at.x, y: fold.at.y + fold.radiusCells + 3 };
    const isLinedUp = Math.abs(sheep.x - fold.at.x) < 2 && sheep.y > fold.at.y;
    const back = directionOf(isLinedUp ? fold.at : opening, sheep);
    const side = directionOf(sheep, this.at());
    if (!back || !side) return false;
    const turn = Math.atan2(side.x * back.y - side.y * back.x, side.x * back.x + side.y * back.y);
    const round = directionAt(Math.atan2(side.y, side.x) + Math.max(-0.8, Math.min(0.8, turn)));
    this.runTo(Math.abs(turn) < 0.4 ? stepFrom(sheep, back, 2.8) : stepFrom(sheep, round, 5));
    return true;
  }

  async solve({ table }) {
    if (this.pacesTo(this.map.tables.find(({ name }) => name === table).at) > 4.5) return false;
    const seat = await sitAt(this.url, this.player, table);
    await seat.ask("deal", { source: "last" });
    await seat.followHints();
    await seat.room.leave();
    await sleep(300);
    return true;
  }
}
