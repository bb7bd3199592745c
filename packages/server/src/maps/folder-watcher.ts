import path from "node:path";
import { watch } from "chokidar";
import type { Logger } from "pino";
import { isIgnored } from "./map-finder.ts";

/** Saving a map is often several writes, to several files. */
const SETTLE_MS = 200;

/** Calls `refresh` once things have settled after any change, never twice at once. Resolves to the way to stop. */
export async function watchFolder(
  folder: string,
  refresh: () => Promise<void>,
  log: Logger,
): Promise<() => Promise<void>> {
  const watcher = watch(folder, {
    ignoreInitial: true,
    followSymlinks: false,
    ignored: (file) => path.relative(folder, file).split(path.sep).some(isIgnored),
  });
  const report = (error: unknown): void => log.warn({ err: error }, "The maps folder cannot be watched in full");
  let running = Promise.resolve();
  let timer: NodeJS.Timeout | undefined;
  watcher.on("error", report).on("all", () => {
    timer ??= setTimeout(() => {
      running = running.then(() => {
        timer = undefined;
        return refresh().catch(report);
      });
    }, SETTLE_MS);
  });
  await new Promise<void>((resolve) => watcher.once("ready", resolve));
  running = refresh();
  await running;
  return async () => {
    await watcher.close();
    clearTimeout(timer);
    await running;
  };
}
