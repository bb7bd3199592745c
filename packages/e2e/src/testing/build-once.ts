import { execFileSync } from "node:child_process";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";

/** Builds the game into a folder of its own, unless SUREFOOT_TEST_DIST names a build to test. */
export default function buildOnce() {
  if (process.env.SUREFOOT_TEST_DIST) return;
  const dist = mkdtempSync(join(tmpdir(), "surefoot-dist-"));
  execFileSync(process.execPath, [join(import.meta.dirname, "../../../build/src/build.ts"), dist], {
    stdio: "inherit",
  });
  process.env.SUREFOOT_TEST_DIST = dist;
  return () => rmSync(dist, { recursive: true });
}
