import { spawn } from "node:child_process";
import { appendFile, cp, mkdir, mkdtempDisposable, readFile, truncate, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { expect, test, vi } from "vitest";
import { startGame, surefoot } from "../testing/game.ts";
import { huntingGround } from "../testing/hunting-ground.ts";
import { joinAsPlayer, postJoin, until } from "../testing/player.ts";
import { describeWith } from "../testing/requirements.ts";
import { commandFile, run, serving } from "./testing/command.ts";
import { seedHeroes } from "./testing/stores.ts";

const DISK_BYTES = 4 * 2 ** 20;

/** The arguments of `unshare` that run a script with a small disk, which only it can see, at "$0". */
const withSmallDisk = (disk, script, ...command) => [
  ...["--map-root-user", "--mount", "sh", "-c", `mount -t tmpfs -o size=${DISK_BYTES} none "$0" && ${script}`, disk],
  ...[process.execPath, commandFile, ...command],
];

describeWith(["a private mount"], "on a disk that is really full", () => {
  test("walking goes on, nothing is shown that is not stored, and all resumes once there is room", async () => {
    await using maps = await mkdtempDisposable(join(tmpdir(), "surefoot-full-"));
    const disk = join(maps.path, ".disk");
    await mkdir(disk);
    for (const [name, text] of Object.entries(huntingGround("yard"))) await writeFile(join(maps.path, name), text);
    const options = ["--maps", maps.path, "--start-map", "yard"];
    const serve = ["serve", "--port", "0", "--data", disk, ...options];
    await using game = await serving(spawn("unshare", withSmallDisk(disk, 'exec "$@" 2>>"$0/log"', ...serve)));
    const inside = `/proc/${game.pid}/root${disk}`;

    const hunter = await joinAsPlayer(game.url);
    const { room, heard } = hunter;
    const shown = () => heard.progress.at(-1)?.hunted;
    const isStorageUp = () => heard.notice.findLast(({ type }) => type === "storage")?.up;
    const entitiesOf = (kind) => [...room.state.entities].filter(([, entity]) => entity.kind === kind);
    const coins = new Set();
    room.onStateChange(() => {
      for (const [id] of entitiesOf("coin")) coins.add(id);
    });
    async function killOne() {
      const before = coins.size;
      const [id] = await until(() => entitiesOf("target").find(([, { wounds }]) => !wounds));
      room.send("attack", { sequence: 0, target: Number(id) });
      await until(() => coins.size > before);
    }
    await killOne();
    await until(() => shown() === 1);

    // The log itself takes all the room, so that not one more line fits either.
    await expect(appendFile(join(inside, "log"), Buffer.alloc(DISK_BYTES))).rejects.toThrow("ENOSPC");
    await killOne();
    await until(() => isStorageUp() === false);
    await hunter.go(2, 9);
    expect(await hunter.arrival()).toEqual({ x: 2, y: 9 });
    expect(await (await postJoin(game.url, {})).json()).toMatchObject({ error: "storage" });
    expect(shown()).toBe(1);

    const asAfterACrash = join(maps.path, ".copy");
    await cp(inside, asAfterACrash, { recursive: true });
    const copy = await startGame("--data", asAfterACrash, ...options);
    const revenant = await joinAsPlayer(copy.url, { key: hunter.key });
    const kept = await until(() => revenant.heard.progress[0]).finally(() => copy.stop());
    expect(kept.hunted).toBe(1);

    await truncate(join(inside, "log"));
    await until(() => isStorageUp() && shown() === 2);
    expect((await postJoin(game.url, {})).status).toBe(200);
    await vi.waitFor(async () => expect(await readFile(join(inside, "log"), "utf8")).toContain("Storage is back"));
  });

  test("a restore says so, and so does a backup, which leaves no file", async () => {
    await using folder = await mkdtempDisposable(join(tmpdir(), "surefoot-full-"));
    const [data, disk, file] = ["data", "disk", "backup"].map((name) => join(folder.path, name));
    await mkdir(disk);
    const game = await startGame("--data", data);
    await postJoin(game.url, {});
    await game.stop();
    seedHeroes(data, 15_000);
    await surefoot("backup", file, "--data", data);
    expect(await run("unshare", withSmallDisk(disk, '! "$@" 2>&1', "restore", file, "--data", disk))).toMatch(
      /^surefoot: .*surefoot\.sqlite: database or disk is full\n$/,
    );
    const script = `head -c ${DISK_BYTES} /dev/zero >"$0/filler" && ! "$@" 2>&1 && ls "$0"`;
    expect(await run("unshare", withSmallDisk(disk, script, "backup", disk, "--data", data))).toMatch(
      /^surefoot: .*\.backup: ENOSPC: no space left on device.*\nfiller\n$/,
    );
  });
});
