import { mkdir, mkdtemp, rm, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { onTestFinished } from "vitest";

export const examples = join(import.meta.dirname, "../../../../../docs/examples");

export async function writeFiles(folder: string, files: Record<string, string | Uint8Array>) {
  for (const [name, content] of Object.entries(files)) {
    await mkdir(dirname(join(folder, name)), { recursive: true });
    await writeFile(join(folder, name), content);
  }
}

/** A folder of these files that lasts until the test ends. */
export async function scratchFolder(files: Record<string, string | Uint8Array> = {}) {
  const folder = await mkdtemp(join(tmpdir(), "surefoot-maps-"));
  onTestFinished(() => rm(folder, { recursive: true }));
  await writeFiles(folder, files);
  return folder;
}
