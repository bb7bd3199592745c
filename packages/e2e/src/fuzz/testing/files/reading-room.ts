import { type ChildProcess, fork } from "node:child_process";
import { on } from "node:events";
import { join } from "node:path";
import { DEADLINE_MS, inTime } from "../cases.ts";

/** No file here is larger than a few hundred kilobytes. */
const HEAP_MEGABYTES = 512;

/** Runs readers in a process of their own, where a hang can be ended and an exit is only a finding. */
export class ReadingRoom {
  readonly #readersFile: string;
  #child: ChildProcess | undefined;

  constructor(readersFile = join(import.meta.dirname, "readers.ts")) {
    this.#readersFile = readersFile;
  }

  /** With neither `refused` nor `fault`, the file was accepted and all went well. */
  async read(reader: string, file: string, deadlineMs = DEADLINE_MS): Promise<{ refused?: string; fault?: string }> {
    try {
      if (!this.#child) {
        const execArgv = [`--max-old-space-size=${HEAP_MEGABYTES}`];
        this.#child = fork(join(import.meta.dirname, "reading-process.ts"), [this.#readersFile], { execArgv });
        await this.#answer();
      }
      this.#child.send({ reader, file });
      return await inTime(this.#answer(), deadlineMs);
    } catch (error) {
      this.close();
      return { fault: error.message };
    }
  }

  close() {
    this.#child?.kill("SIGKILL");
    this.#child = undefined;
  }

  async #answer() {
    for await (const [answer] of on(this.#child!, "message", { close: ["exit"] })) return answer;
    throw new Error("the process ended");
  }
}
