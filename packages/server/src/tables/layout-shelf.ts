import { glob } from "node:fs/promises";
import { parse } from "node:path";
import type { HostLayout } from "@surefoot/protocol";
import { BoardError, parseHuarong } from "@surefoot/puzzles";
import type { Logger } from "pino";
import { folderSource } from "../maps/map-files.ts";
import { stampOf } from "../maps/survey.ts";
import { Readings } from "./readings.ts";

const MOST_LAYOUTS = 500;

interface Shelved {
  stamp: string;
  layout: HostLayout | undefined;
}

/** The Huarong Dao layouts among a host's maps. A file is read, or reported, once each time that it changes. */
export class LayoutShelf {
  readonly #folder: string | undefined;
  readonly #log: Logger;
  readonly #readings = new Readings((folder) => this.#survey(folder));
  #shelved = new Map<string, Shelved>();

  constructor(folder: string | undefined, log: Logger) {
    this.#folder = folder;
    this.#log = log;
  }

  async layouts(): Promise<HostLayout[]> {
    return this.#folder === undefined ? [] : this.#readings.of(this.#folder);
  }

  async #survey(folder: string): Promise<HostLayout[]> {
    const files = await Array.fromAsync(glob("**/*.[dD][aA][tT]", { cwd: folder }));
    const shelved = new Map<string, Shelved>();
    for (const file of files.sort().slice(0, MOST_LAYOUTS)) {
      const stamp = await stampOf(folder, file);
      const known = this.#shelved.get(file);
      shelved.set(file, known && known.stamp === stamp ? known : { stamp, layout: await this.#read(folder, file) });
    }
    this.#shelved = shelved;
    return [...shelved.values()].flatMap(({ layout }) => layout ?? []);
  }

  async #read(folder: string, file: string): Promise<HostLayout | undefined> {
    try {
      const text = new TextDecoder().decode(await folderSource(folder).read(file));
      return { name: parse(file).name, board: parseHuarong(text) };
    } catch (error) {
      const place = error instanceof BoardError && error.line ? `, line ${error.line}` : "";
      this.#log.warn(`${file}${place}: ${(error as Error).message}`);
      return undefined;
    }
  }
}
