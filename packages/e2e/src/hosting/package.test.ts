import { spawn } from "node:child_process";
import { existsSync } from "node:fs";
import { cp, mkdtemp, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { afterAll, beforeAll, expect, test } from "vitest";
import { joinAsPlayer } from "../testing/player.ts";
import { describeWith } from "../testing/requirements.ts";
import { checkout, commandFile, run, serving } from "./testing/command.ts";

/** A shell of the user's, which knows nothing of the pnpm that runs these tests. */
const env = Object.fromEntries(
  Object.entries(process.env).filter(([name]) => !/^(npm_(?!config_reg)|pnpm_|NODE_PATH|NODE_ENV)/i.test(name)),
);

describeWith(["git", "npm"], "installed outside the checkout, the command runs the whole game", () => {
  let folder;
  let repository;
  beforeAll(async () => {
    folder = await mkdtemp(join(tmpdir(), "surefoot-package-"));
    repository = join(folder, "repository");
    const listed = await run("git", ["ls-files", "-z", "--cached", "--others", "--exclude-standard"], {
      cwd: checkout,
    });
    for (const file of listed.split("\0").filter((file) => file && existsSync(join(checkout, file)))) {
      await cp(join(checkout, file), join(repository, file));
    }
    const git = (...args) =>
      run("git", ["-c", "user.name=Test", "-c", "user.email=test@localhost", ...args], { cwd: repository });
    await git("init");
    await git("add", ".");
    await git("commit", "--message=All", "--no-gpg-sign");
  });
  afterAll(() => rm(folder, { recursive: true }));

  async function expectGameFrom(source: string, ...flags: string[]) {
    const home = await mkdtemp(join(folder, "home-"));
    await run("npm", ["install", ...flags, "--prefer-offline", "--prefix", home, source], { cwd: home, env });
    const command = join(home, flags.includes("--global") ? "bin" : "node_modules/.bin", "surefoot");
    await using game = await serving(spawn(command, ["serve", "--port", "0"], { cwd: home, env }));
    for (const page of ["", "admin", "editor"]) {
      const script = /<script[^>]* src="([^"]+)"/.exec(await (await fetch(game.url + page)).text())![1];
      expect((await fetch(new URL(script, game.url))).headers.get("content-type")).toContain("javascript");
    }
    const player = await joinAsPlayer(game.url);
    const { x, y } = await player.arrival();
    await player.go(x, y + 1);
    expect(await player.arrival()).not.toEqual({ x, y });
  }

  test("from a git URL", () => expectGameFrom(`git+${pathToFileURL(repository)}`));

  test("from a git URL, globally", () => expectGameFrom(`git+${pathToFileURL(repository)}`, "--global"));

  test("from what pnpm packs", async () => {
    // The same art has been baked for the other tests.
    const baked = "node_modules/.cache/surefoot";
    await cp(join(checkout, baked), join(repository, baked), { recursive: true });
    await run("npx", ["-y", "pnpm", "pack", "--out", "surefoot.tgz"], { cwd: repository, env });
    await expectGameFrom(join(repository, "surefoot.tgz"));
  });
});

test("on a Node that is too old, the command says so before it loads anything", async () => {
  const asNode20 = 'data:text/javascript,Object.defineProperty(process.versions, "node", { value: "20.11.1" })';
  await expect(run(process.execPath, ["--import", asNode20, commandFile, "serve"])).rejects.toMatchObject({
    code: 1,
    stderr: expect.stringMatching(/^surefoot: it needs Node 24 or later, and this is 20\.11\.1\..*\n$/),
  });
});
