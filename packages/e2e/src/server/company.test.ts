import { afterAll, beforeAll, expect, test, vi } from "vitest";
import { joinAsPlayer, postJoin, until } from "../testing/player.ts";
import { serveMaps, yardWith } from "../testing/test-server.ts";

let server;
beforeAll(async () => {
  server = await serveMaps(
    {
      "yard.tmj": yardWith(
        ["spawn", 2, 2],
        ["portal", 2, 8, { map: "cellar" }],
        ["portal", 6, 2, { map: "keep", gate: "key" }],
      ),
      "cellar.tmj": yardWith(["spawn", 30, 2], ["portal", 30, 8, { map: "valley" }]),
      "valley.tmj": yardWith(["spawn", 2, 2], ["npc", 3, 2, { species: "elder" }, "elder"]),
      "keep.tmj": yardWith(["spawn", 30, 2]),
      "long.map": `120,3\n${`${"0".repeat(120)}\n`.repeat(3)}`,
    },
    { maxPrivateRooms: 3 },
  );
});
afterAll(() => server.stop());

const refusalOf = async (body) => (await (await postJoin(server.url, body)).json()).error;
const leaveAll = (...players) => Promise.all(players.map(({ room }) => room.leave()));

test("a private party's link puts a friend beside the inviter, and they keep to their copy through a portal", async () => {
  const stranger = await joinAsPlayer(server.url, { map: "cellar" });
  const ann = await joinAsPlayer(server.url, { name: "Ann", tab: "a", party: "start-private" });
  await ann.go(7, 12);
  await ann.arrival();
  const bob = await joinAsPlayer(server.url, { name: "ann", tab: "b", party: { invite: ann.party.invite } });
  const [{ x, y }] = bob.motion().points;
  expect([bob.seat.roomId, bob.entity().name]).toEqual([ann.seat.roomId, "ann (2)"]);
  expect(Math.hypot(x - 7, y - 12)).toBeLessThan(4);

  await ann.go(2, 8);
  await ann.closed;
  const annBelow = await joinAsPlayer(server.url, { key: ann.key, name: "Ann", tab: "a", automatic: true });
  await until(
    () =>
      bob.heard.party
        .at(-1)
        ?.map(({ mapId }) => mapId)
        .sort()
        .join() === "cellar,yard",
  );
  annBelow.room.send("chat", { channel: "party", text: "下来吧" });
  annBelow.room.send("ping", { at: { x: 3, y: 4 } });
  await until(() => bob.heard.ping.length > 0);
  expect(bob.heard.chat).toMatchObject([{ text: "下来吧", from: { id: ann.hero.id } }]);
  expect(bob.heard.ping).toMatchObject([{ mapId: "cellar", at: { x: 3, y: 4 } }]);

  await bob.go(2, 8);
  await bob.closed;
  const bobBelow = await joinAsPlayer(server.url, { key: bob.key, tab: "b", automatic: true });
  expect(bobBelow.seat.roomId).toBe(annBelow.seat.roomId);
  expect([stranger.room.state.players, stranger.heard.chat]).toEqual([1, []]);
  const bobAlone = await joinAsPlayer(server.url, { key: bob.key, party: "leave" });
  expect([bobAlone.seat.roomId, bobAlone.party]).toEqual([stranger.seat.roomId, undefined]);
  await leaveAll(stranger, annBelow, bobAlone);
});

test("a member two portals away is shown the way there, and shares the credit for a quest", async () => {
  const ann = await joinAsPlayer(server.url, { party: "start-public" });
  const { key } = await joinAsPlayer(server.url, { party: { invite: ann.party.invite } });
  const bob = await joinAsPlayer(server.url, { key, map: "valley" });
  const away = await until(() => ann.heard.party.at(-1)?.find(({ mapId }) => mapId === "valley"));
  expect(away.via).toBe("cellar");
  const [elder] = [...bob.room.state.entities].find(([, { name }]) => name === "elder")!;
  bob.room.send("talk", { target: Number(elder) });
  await until(() => ann.heard.progress.at(-1).questsDone.includes("find"));
  await leaveAll(ann, bob);
});

test("private copies are limited, and a made-up invitation is refused", async () => {
  expect([await refusalOf({ party: "start-private" }), await refusalOf({ party: "start-private" })]).toEqual([
    undefined,
    "full",
  ]);
  expect(await refusalOf({ party: { invite: "0-0" } })).toBe("unknown-party");
});

test("chat carries as far as its channel says, as one tidy line, and a flood of it is dropped", async () => {
  const [speaker, near, far] = await Promise.all([0, 1, 2].map(() => joinAsPlayer(server.url, { map: "long" })));
  await far.go(far.motion().points[0].x + 40, 1);
  await far.arrival();
  speaker.room.send("chat", { channel: "nearby", text: " <b>hi</b>\n\u202eمرحبا " });
  for (let line = 0; line < 20; line++) speaker.room.send("chat", { channel: "room", text: "all" });
  await until(() => speaker.heard.notice.length === 15);
  await until(() => near.heard.chat.length === 6 && far.heard.chat.length === 5);
  expect([near.heard.chat[0].text, far.heard.chat[0].text]).toEqual(["<b>hi</b> مرحبا", "all"]);
  expect(JSON.stringify([await near.room.request("who"), near.heard, near.room.state])).not.toContain(speaker.key);
  await leaveAll(speaker, near, far);
});

test("neither a link nor a walk nor a forged field passes a gate", async () => {
  expect(await refusalOf({ map: "keep", feats: ["key"], progress: { feats: ["key"] } })).toBe("gated");
  expect(await refusalOf({ map: "keep", bot: { run: "x" } })).toBe("bad-request");
  const player = await joinAsPlayer(server.url);
  await player.go(6, 2);
  await until(() => player.heard.notice.length > 0);
  expect(player.heard.notice).toEqual([{ type: "gate-shut", gate: "key" }]);
  await player.room.leave();
});

test("a key alone continues a hero, and an unknown one says so", async () => {
  const first = await joinAsPlayer(server.url, { name: "小明", look: 4 });
  const second = await joinAsPlayer(server.url, { key: first.key, name: undefined });
  expect(second.hero).toEqual({ id: first.hero.id, name: "小明", look: 4 });
  expect(await refusalOf({ key: "nonsense", name: undefined })).toBe("unknown-key");
  await second.room.leave();
});

test("while storage is down walking goes on, and portals and joins wait with a notice", async () => {
  const player = await joinAsPlayer(server.url);
  const save = vi.spyOn(server.services.heroes, "save").mockRejectedValue(new Error("disk full"));
  await player.go(5, 6);
  await until(() => player.heard.notice.length > 0);
  await player.go(2, 8);
  await until(() => player.heard.notice.length > 1);
  expect([await player.go(5, 12), await refusalOf({})]).toEqual(["ok", "storage"]);
  save.mockRestore();
  await until(() => player.heard.notice.length > 2);
  expect(player.heard.notice.map(({ up, reason }) => reason ?? up)).toEqual([false, "storage", true]);
  await player.go(2, 8);
  await player.closed;
});

test("one address can make a school's worth of heroes, and no more", async () => {
  let made = 0;
  while (made < 500 && (await refusalOf({ map: "long" })) !== "too-many-heroes") made++;
  expect(made).toBeGreaterThan(300);
  expect(made).toBeLessThan(400);
});
