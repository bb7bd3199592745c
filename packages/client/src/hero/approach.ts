import type { PuzzleTable } from "@surefoot/maps";
import { castRay, distance, type Point, snapToLattice } from "@surefoot/nav";
import { directionOf, HERO, isMoving, stepFrom } from "@surefoot/world";
import type { Actor } from "../actors/actor.ts";
import type { Talk } from "../journey/journey.ts";
import type { View } from "../stage/view.ts";
import type { Visit } from "../visit.ts";
import type { Request } from "./own-hero.ts";

/** Something to walk up to. */
export type Attraction = { person: Actor } | { table: PuzzleTable };

/** Well within the server's `handPaces`, so that a person who strolls on is still in reach. */
const CLOSE_PACES = 2.5;
const NOTICE_PACES = 12;
const LEAVING_PACES = 2 * HERO.handPaces;
/** A person may have moved on by the time the hero gets there. */
const ATTEMPTS = 3;

function placeOf(attraction: Attraction): Point {
  return "person" in attraction ? attraction.person.at : attraction.table.at;
}

/** Takes the hero up to a person or a table, and then begins the talk or the game. Any other order calls it off. */
export class Approach implements View {
  private readonly visit: Visit;
  private errand: { to: Attraction; request: Request | undefined; attemptsLeft: number } | undefined;
  private talkInEarshot: Talk | undefined;

  constructor(visit: Visit) {
    this.visit = visit;
  }

  begin(to: Attraction, attemptsLeft = ATTEMPTS): void {
    const { hero } = this.visit;
    const isClose = this.pacesTo(placeOf(to)) <= CLOSE_PACES;
    if (!isClose) hero.move({ goal: this.spotBefore(to), run: true }, "steer");
    this.errand = { to, request: hero.request, attemptsLeft };
    if (isClose) this.arrive(to);
  }

  /** For the keyboard, which has nothing to point with. */
  beginNearest(): void {
    const { cast, map } = this.visit;
    const people = [...cast.actors.values()].filter(({ isPerson }) => isPerson).map((person) => ({ person }));
    const [nearest] = [...people, ...map.tables.map((table) => ({ table }))]
      .map((to) => ({ to, paces: this.pacesTo(placeOf(to)) }))
      .sort((one, other) => one.paces - other.paces);
    if (nearest && nearest.paces <= NOTICE_PACES) this.begin(nearest.to);
  }

  update(): void {
    this.endDistantTalk();
    const { errand } = this;
    const { actor, request } = this.visit.hero;
    if (!errand) return;
    const paces = this.pacesTo(placeOf(errand.to));
    const hasStopped = !isMoving(actor.newestMotion, actor.timeMs);
    if (request !== errand.request) this.errand = undefined;
    else if (paces <= (hasStopped ? HERO.handPaces : CLOSE_PACES)) this.arrive(errand.to);
    else if (hasStopped && errand.attemptsLeft > 0) this.begin(errand.to, errand.attemptsLeft - 1);
    else if (hasStopped) this.errand = undefined;
  }

  /** The walk itself ends short of a person, so that a slow page or link never leaves the hero inside one. */
  private spotBefore(attraction: Attraction): Point {
    const { hero, map } = this.visit;
    const place = placeOf(attraction);
    const back = "person" in attraction && directionOf(place, hero.actor.at);
    if (!back) return place;
    return castRay(map.grid, snapToLattice(place), stepFrom(place, back, CLOSE_PACES * map.projection.cellsPerPace));
  }

  private arrive(at: Attraction): void {
    const { hero, link, table } = this.visit;
    this.errand = undefined;
    if (hero.actor.isWalking) hero.halt();
    if ("person" in at) link.send("talk", { target: at.person.id });
    else table.value = at.table;
  }

  /** Only by walking away: a party member who hears a quest from afar reads it to the end. */
  private endDistantTalk(): void {
    const { cast, journey } = this.visit;
    const talk = journey.conversation.peek()?.talk;
    const speaker = talk && cast.actors.get(talk.actorId);
    if (speaker && this.pacesTo(speaker.at) <= LEAVING_PACES) this.talkInEarshot = talk;
    else if (talk === this.talkInEarshot) journey.conversation.value = undefined;
  }

  private pacesTo(point: Point): number {
    const { hero, map } = this.visit;
    return distance(hero.actor.at, point) / map.projection.cellsPerPace;
  }
}
