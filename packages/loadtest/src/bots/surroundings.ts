import type { Grid } from "@surefoot/nav";
import type { Place } from "@surefoot/protocol";
import type { Ground } from "./ground.ts";

/** For this long after a change, the state may still hold routes over the map as it was. */
const SETTLING_MS = 1000;

/** The map and the species of one visit. Both change when the host publishes or saves. */
export class Surroundings {
  place: Place;
  /** It is the old one until the new has been fetched. */
  ground: Ground;
  readonly #groundOf: (map: Place["map"]) => Promise<Ground>;
  #settledAtMs = 0;

  constructor(place: Place, ground: Ground, groundOf: (map: Place["map"]) => Promise<Ground>) {
    this.place = place;
    this.ground = ground;
    this.#groundOf = groundOf;
  }

  /** The obstacles that the decoded state can be held to: none while the map is changing. */
  get settledGrid(): Grid | undefined {
    return performance.now() >= this.#settledAtMs ? this.ground.grid : undefined;
  }

  async follow(place: Place): Promise<void> {
    this.place = place;
    this.#settledAtMs = Number.POSITIVE_INFINITY;
    const [fetched] = await Promise.allSettled([this.#groundOf(place.map)]);
    // A version that has been replaced meanwhile may be gone from the server.
    if (this.place !== place) return;
    if (fetched.status === "rejected") throw new Error(`could not fetch the changed map: ${fetched.reason.message}`);
    this.ground = fetched.value;
    this.#settledAtMs = performance.now() + SETTLING_MS;
  }
}
