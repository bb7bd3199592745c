import { spawnSync } from "node:child_process";
import { existsSync, globSync } from "node:fs";
import { tmpdir } from "node:os";
import { delimiter, join } from "node:path";
import { describe, test } from "vitest";

/** The folder of public maps and puzzles, which lies beside the checkout where it is present. */
export const publicData = join(import.meta.dirname, "../../../../../shared/data");

export function findProgram(...names) {
  // Debian keeps nginx and PostgreSQL's own programs off a user's path.
  const folders = [...(process.env.PATH ?? "").split(delimiter), "/usr/sbin", ...globSync("/usr/lib/postgresql/*/bin")];
  return names.flatMap((name) => folders.map((folder) => join(folder, name))).find(existsSync);
}

export const chromiumPath = process.env.CHROMIUM_PATH ?? findProgram("chromium", "chromium-browser", "google-chrome");

const available = {
  "the public data": () => existsSync(publicData),
  pgrep: () => findProgram("pgrep") !== undefined,
  PostgreSQL: () => findProgram("initdb") !== undefined,
  Redis: () => findProgram("redis-server") !== undefined,
  nginx: () => findProgram("nginx") !== undefined,
  openssl: () => findProgram("openssl") !== undefined,
  "docker-compose": () => findProgram("docker-compose") !== undefined,
  "a private mount": () =>
    spawnSync("unshare", ["--map-root-user", "--mount", "mount", "-t", "tmpfs", "none", tmpdir()]).status === 0,
  npm: () => findProgram("npm") !== undefined,
  git: () => findProgram("git") !== undefined,
  caddy: () => findProgram("caddy") !== undefined,
  Chromium: () => chromiumPath !== undefined,
  tmxrasterizer: () => findProgram("tmxrasterizer") !== undefined,
};

/** A suite that needs something a fresh machine lacks. Without it the suite says it was skipped; in CI it fails. */
export function describeWith(needs: (keyof typeof available)[], title, body) {
  const missing = needs.filter((need) => !available[need]()).join(" and ");
  if (missing === "") return describe(title, body);
  if (process.env.CI) {
    return test(title, () => {
      throw new Error(`CI must provide ${missing}`);
    });
  }
  process.stderr.write(`Skipped, for want of ${missing}: ${title}\n`);
  return test.skip(title, () => {});
}
