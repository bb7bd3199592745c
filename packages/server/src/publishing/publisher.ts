import { megabytes } from "@surefoot/maps";
import { type Published, UPLOAD_LIMITS } from "@surefoot/protocol";
import type { ServedMap } from "../maps/map-loader.ts";
import { runMapTask } from "../maps/map-tasks.ts";
import type { Problem } from "../maps/problem.ts";
import type { Services } from "../services.ts";
import type { Files } from "./file-store.ts";
import type { VersionContents } from "./published-maps.ts";
import { PublishingRefusal } from "./publishing-refusal.ts";

/** A map's id, and the `If-Match` header that says which version of it the author has seen. */
export interface Target {
  id: string;
  ifMatch: string | undefined;
}

/** A proxy that compresses a reply marks its tag as weak, and a shell eats quotes. Neither makes it another version. */
function matches(ifMatch: string, etag: string): boolean {
  const bare = (tag: string): string => tag.trim().replace(/^W\/|"/g, "");
  return ifMatch.split(",").some((tag) => bare(tag) === "*" || bare(tag) === bare(etag));
}

function accepted<Result extends object>(result: Result | Problem, reason: "invalid-map" | "invalid-image"): Result {
  if ("problem" in result) throw new PublishingRefusal(reason, result.problem);
  return result;
}

/** Checks what is sent in the slow pool, and only then changes what is live. It throws a `PublishingRefusal`. */
export class Publisher {
  readonly #services: Services;

  constructor(services: Services) {
    this.#services = services;
  }

  async publish(target: Target, body: Blob): Promise<Published> {
    const { pools, published, settings } = this.#services;
    await this.#nextNumber(target);
    const stored = await this.#storedImages(await runMapTask(pools.slow, "hashesIn", body));
    const upload = { id: target.id, body, stored, shippedFolder: settings.worldsFolder };
    const { contents, files } = accepted(await runMapTask(pools.slow, "checkMap", upload), "invalid-map");
    await published.files.write(files);
    return this.makeLive(target, contents);
  }

  async makeLive(target: Target, contents: VersionContents): Promise<Published> {
    const { catalogue, published, log } = this.#services;
    const version = await this.#add(target, contents);
    const map = published.served(version, contents);
    log.info(`Version ${version} of map ${target.id} is published`);
    return { id: target.id, version, etag: map.etag, warnings: catalogue.warningsOf(map) };
  }

  async withdraw(target: Target): Promise<void> {
    const { catalogue, settings, log } = this.#services;
    const { id } = target;
    if ((await this.live(id)).origin !== "published") {
      throw new PublishingRefusal("not-found", `The map "${id}" is a file, and nothing is published in its place.`);
    }
    if (id === settings.startMap && !catalogue.hasFile(id)) {
      throw new PublishingRefusal("start-map", `Heroes start in "${id}", and no file would take its place.`);
    }
    await this.#add(target, undefined);
    log.info(`The published map ${id} is withdrawn`);
  }

  async storeImage(hash: string, body: Blob): Promise<void> {
    const { pools, published } = this.#services;
    const { bytes } = accepted(await runMapTask(pools.slow, "checkImage", { hash, body }), "invalid-image");
    await published.files.write(new Map([[hash, bytes]]));
  }

  /** The map that is served now, though another process published it a moment ago. */
  async live(id: string): Promise<ServedMap> {
    await this.#services.published.refresh();
    const map = this.#services.catalogue.find(id);
    if (!map) throw new PublishingRefusal("not-found", `There is no map "${id}".`);
    return map;
  }

  /** A host's own images are stored on the way, so that any process can serve them and an upload can name them. */
  async export({ locate }: ServedMap): Promise<Uint8Array> {
    const { pools, published, settings } = this.#services;
    const request = { location: await locate(), shippedFolder: settings.worldsFolder };
    const { tmj, images } = accepted(await runMapTask(pools.slow, "exportMap", request), "invalid-map");
    await published.files.write(images);
    return tmj;
  }

  async #storedImages(hashes: string[]): Promise<Files> {
    const { files } = this.#services.published;
    const sizes = await files.sizesOf(hashes);
    if (sizes.values().reduce((sum, bytes) => sum + bytes, 0) > UPLOAD_LIMITS.mapImageBytes) {
      const limit = megabytes(UPLOAD_LIMITS.mapImageBytes);
      throw new PublishingRefusal("too-large", `The limit for all of a map's images is ${limit}.`);
    }
    return files.read(sizes.keys());
  }

  /** Whoever loses the race for a number is judged again, against the winner's version. */
  async #add(target: Target, contents: VersionContents | undefined): Promise<number> {
    const number = await this.#nextNumber(target);
    return (await this.#services.published.add(target.id, number, contents)) ? number : this.#add(target, contents);
  }

  /** Refuses an author who has not seen what is live. */
  async #nextNumber({ id, ifMatch }: Target): Promise<number> {
    const { catalogue, published } = this.#services;
    await published.refresh();
    const etag = catalogue.find(id)?.etag;
    if (ifMatch === undefined && etag) {
      throw new PublishingRefusal("exists", `There is a map "${id}". To change it, send If-Match: ${etag}`, etag);
    }
    if (ifMatch !== undefined && !(etag && matches(ifMatch, etag))) {
      const fate = etag ? "has changed since it was fetched" : "does not exist; publish it without If-Match";
      throw new PublishingRefusal("changed", `The map "${id}" ${fate}.`, etag);
    }
    return published.latestNumberOf(id) + 1;
  }
}
