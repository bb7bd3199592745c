import { writeFile } from "node:fs/promises";
import { join } from "node:path";
import { CLASSIC_LAYOUTS, legalSteps, orderedGoal } from "@surefoot/puzzles";
import { solve } from "@surefoot/puzzles/solvers";
import { afterAll, beforeAll, describe, expect, test } from "vitest";
import { joinAsPlayer, until } from "../testing/player.ts";
import { HARDEST_FIFTEEN, postTables, sitAt, sitFromTitle, takeSeat } from "../testing/table-player.ts";
import { serveMaps, yardWith } from "../testing/test-server.ts";

const yard = yardWith(
  ["spawn", 3, 3],
  ["puzzle", 4, 3, { game: "tiles", opens: "vault" }, "lock"],
  ["puzzle", 3, 4, { game: "huarong", opens: "pass" }, "pass-lock"],
  ["puzzle", 2, 3, { game: "tiles" }, "tea"],
  ["puzzle", 30, 3, { game: "tiles" }, "far"],
  ["portal", 6, 6, { gate: "vault", spawn: "inside" }],
  ["spawn", 30, 10, {}, "inside"],
);
const oneStepAway = { kind: "tiles", start: [1, 2, 3, 4, 5, 6, 7, 0, 8], goal: orderedGoal(3) };

describe("puzzle tables", () => {
  let server;
  beforeAll(async () => {
    server = await serveMaps({ "yard.tmj": yard });
  });
  afterAll(() => server.stop());

  async function seated(table, name = "Tester") {
    const player = await joinAsPlayer(server.url, { name });
    const seat = await sitAt(server.url, player, table);
    const run = await seat.ask("deal", { source: "last" });
    const feats = () => player.heard.progress.at(-1).feats;
    return { player, feats, run, ...seat, winAlone: ({ puzzle } = run) => seat.play(solve(puzzle).steps) };
  }

  test("a gate stays shut until its puzzle is won, and hints are allowed", async () => {
    const { player, feats, followHints } = await seated("lock");
    await player.go(6, 6);
    await until(() => player.heard.notice.some(({ type }) => type === "gate-shut"));
    expect(await followHints()).toMatchObject({ moves: 6, ranking: "hint", isCredited: true });
    await until(() => feats().includes("vault"));
    await player.go(3, 3);
    await player.arrival();
    await player.go(6, 6);
    await until(() => player.entity().warps > 0);
  });

  test("the Huarong Dao gate is eight moves from its end, and has a leaderboard of its own", async () => {
    const { run, feats, ask, winAlone } = await seated("pass-lock", "<b>Mei</b>");
    expect(run.shortest.moves).toBe(8);
    expect(await winAlone()).toMatchObject({ moves: 8, ranking: "best", isCredited: true });
    await until(() => feats().includes("pass"));
    expect(await ask("leaders")).toMatchObject([{ name: "<b>Mei</b>", moves: 8, isOwn: true }]);
    const elsewhere = await sitFromTitle(server.url, "huarong");
    await elsewhere.ask("deal", { source: "easy" });
    expect(await elsewhere.ask("leaders")).toEqual([]);
  });

  test("neither a board of one's own nor one that the solver has shown opens a gate", async () => {
    const { feats, ask, play, winAlone } = await seated("lock");
    const { steps } = await ask("solve", { from: "here" });
    await play(steps.slice(0, 1));
    await ask("undo", { all: true });
    expect(await play(steps)).toMatchObject({ ranking: "solver", isCredited: false });
    const own = await ask("deal", { source: "own", puzzle: oneStepAway });
    expect(await winAlone(own)).toMatchObject({ ranking: "own-board", isCredited: false });
    expect(feats()).toEqual([]);
  });

  test("a table out of reach gives no seat, and a hero cannot hold many", async () => {
    const { room } = await joinAsPlayer(server.url);
    expect(await room.request("sit", { table: "far" })).toEqual({ error: "out-of-reach" });
    const replies = await Promise.all(Array.from({ length: 5 }, () => room.request("sit", { table: "tea" })));
    expect(replies.filter(({ error }) => error === "too-many-requests")).toHaveLength(2);
    // A server that stops waits for the seats that it has reserved.
    for (const reply of replies.filter(({ seat }) => seat)) await takeSeat(server.url, reply);
    expect((await postTables(server.url, { game: "chess" })).status).toBe(400);
  });

  test("an illegal step is refused with the legal ones beside it, and a board is won once", async () => {
    const { run, ask, winAlone } = await seated("tea");
    const [legal] = legalSteps(run.puzzle.start);
    expect(await ask("play", { steps: [legal, legal] })).toEqual({ isLegal: false });
    expect(await ask("play", { steps: [{ piece: 0, direction: "up" }] })).toEqual({ isLegal: false });
    expect((await ask("deal", { source: "last" })).steps).toEqual([]);
    expect((await winAlone()).ranking).toBe("best");
    await ask("undo", { all: false });
    expect(await ask("play", { steps: solve(run.puzzle).steps.slice(-1) })).toEqual({ isLegal: false });
  });

  test.each([
    ["a win", "win", () => ({ moves: 1 })],
    ["a time", "play", ({ puzzle }) => ({ steps: solve(puzzle).steps, elapsedMs: 1 })],
    ["a dealt board", "deal", () => ({ source: "easy", puzzle: oneStepAway })],
  ])("a client that states %s is cut off and earns nothing", async (_, type, messageFor) => {
    const { room, run, closed, player, feats } = await seated("lock");
    room.send(type, messageFor(run));
    await closed;
    await player.nowMs();
    expect(feats()).toEqual([]);
  });

  test("others at the same table watch every move, until the player leaves", async () => {
    const watcher = await seated("tea");
    const player = await seated("tea", "Lan");
    const { id } = await until(() => watcher.heard.company.at(-1)?.find(({ hero }) => hero.name === "Lan"));
    watcher.room.send("watch", { id });
    await until(() => watcher.heard.watched.at(-1)?.steps === 0);
    await player.winAlone();
    await until(() => watcher.heard.watched.at(-1).steps === 6);
    expect(watcher.heard.watched.at(-1).board).toEqual(orderedGoal(3));
    await player.room.leave();
    await until(() => watcher.heard.watched.at(-1) === null);
  });

  test("those who watch see the solver's solution as it is played, and then the player's board again", async () => {
    const watcher = await seated("tea");
    const player = await seated("tea", "Shan");
    const { id } = await until(() => watcher.heard.company.at(-1)?.find(({ hero }) => hero.name === "Shan"));
    watcher.room.send("watch", { id });
    await player.ask("solve", { from: "here" });
    player.room.send("present", { type: "solution", at: 6 });
    const seen = await until(() => watcher.heard.watched.find(({ playback }) => playback));
    expect(seen).toMatchObject({ playback: "solution", moves: 6, board: orderedGoal(3) });
    player.room.send("present");
    await until(() => !watcher.heard.watched.at(-1).playback);
    expect(watcher.heard.watched.at(-1)).toMatchObject({ moves: 0, board: player.run.puzzle.start });
  });

  test("watching the solver play one's own board unranks the run, and watching another board does not", async () => {
    const keys = await Promise.all(
      ["Ann", "Bo", "Cy"].map(async (name) => (await joinAsPlayer(server.url, { name })).key),
    );
    const [player, ...watchers] = await Promise.all(keys.map((key) => sitFromTitle(server.url, "huarong", key)));
    const layouts = [CLASSIC_LAYOUTS[1], CLASSIC_LAYOUTS[2]];
    await player.ask("deal", { source: "classic", id: layouts[0].id });
    await player.ask("solve", { from: "start" });
    player.room.send("present", { type: "solution", at: 3 });
    const rankings = watchers.map(async ({ ask, heard, room, play }, index) => {
      const { puzzle } = await ask("deal", { source: "classic", id: layouts[index].id });
      const { id } = await until(() => heard.company.flat().find(({ hero }) => hero?.name === "Ann"));
      let aid = "none";
      room.onMessage("aided", (told) => (aid = told));
      room.send("watch", { id });
      await until(() => heard.watched.some(({ playback }) => playback));
      expect(heard.company.flat().filter(({ playback }) => playback)).toEqual([]);
      return `${aid} ${(await play(solve(puzzle).steps)).ranking}`;
    });
    expect(await Promise.all(rankings)).toEqual(["solver solver", "none best"]);
  });

  test("a hero that sits down again finds its unfinished board, and the help that it had", async () => {
    const { player, run, ask, play, closed } = await seated("tea");
    const { steps } = await ask("hint");
    await play(steps);
    const again = await sitAt(server.url, player, "tea");
    await closed;
    expect(await again.ask("deal", { source: "last" })).toMatchObject({ puzzle: run.puzzle, steps, aid: "hint" });
  });

  test("from the title screen a key ranks a classic layout, and a guest is unranked", async () => {
    const { key } = await joinAsPlayer(server.url, { name: "Wen" });
    const rankings = [];
    for (const seat of [await sitFromTitle(server.url, "huarong"), await sitFromTitle(server.url, "huarong", key)]) {
      const run = await seat.ask("deal", { source: "classic", id: CLASSIC_LAYOUTS[0].id });
      expect(run.shortest).toEqual({ moves: 81, steps: 116 });
      rankings.push((await seat.play(solve(run.puzzle).steps)).ranking, await seat.ask("leaders"));
    }
    expect(rankings).toMatchObject(["guest", [], "best", [{ name: "Wen", moves: 81 }]]);
    expect(await (await fetch(`${server.url}api/records`)).json()).toContainEqual({
      game: "huarong",
      source: "classic",
      id: CLASSIC_LAYOUTS[0].id,
      leaders: [{ name: "Wen", moves: 81, steps: expect.any(Number), elapsedMs: expect.any(Number) }],
    });
  });

  test("the solver tells a fault, the impossible and the depth limit apart", async () => {
    const { ask } = await sitFromTitle(server.url, "tiles");
    const own = (start) => ask("deal", { source: "own", puzzle: { ...oneStepAway, start } });
    expect((await own([1, 1, 3, 4, 5, 6, 7, 8, 0])).fault.code).toBe("repeated-tile");
    expect((await own([2, 1, 3, 4, 5, 6, 7, 8, 0])).shortest).toBe("impossible");
    expect(await ask("solve", { from: "here", maxDepth: 5 })).toEqual({ outcome: "impossible" });
    await own([8, 6, 7, 2, 5, 4, 3, 0, 1]);
    expect(await ask("solve", { from: "here", maxDepth: 30 })).toEqual({ outcome: "beyond-limit" });
    expect((await ask("solve", { from: "here", maxDepth: 31 })).length).toBe(31);
  });

  test("hard searches queue up to a limit, hold up no gate, and end when cancelled", async () => {
    const seats = await Promise.all(Array.from({ length: 12 }, () => sitFromTitle(server.url, "tiles")));
    for (const { ask } of seats) await ask("deal", { source: "own", puzzle: HARDEST_FIFTEEN });
    const gate = await seated("lock");
    const outcomes = [];
    const asked = seats.map(async ({ ask }) => outcomes.push((await ask("solve", { from: "here" })).outcome));
    await until(() => outcomes.length === 3);
    expect((await gate.followHints()).isCredited).toBe(true);
    for (const { room } of seats) room.send("cancel");
    await Promise.all(asked);
    expect(outcomes).toEqual([...Array(3).fill("busy"), ...Array(9).fill("cancelled")]);
  });

  test("a host's layout appears with no restart, and a broken one is left out", async () => {
    const { ask } = await sitFromTitle(server.url, "huarong");
    const { board } = CLASSIC_LAYOUTS[1];
    expect(await ask("layouts")).toEqual([]);
    await writeFile(join(server.folder, "broken.dat"), "1 2 3");
    await writeFile(join(server.folder, "我的.DAT"), `\ufeff${board.join(",\r\n")}`);
    await expect.poll(() => ask("layouts"), { timeout: 20_000, interval: 200 }).toEqual([{ name: "我的", board }]);
  });
});
