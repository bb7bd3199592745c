import { expect, test } from "vitest";
import { hostFor } from "./placement.ts";

const member = (id, more = {}) => ({ id, node: id, load: 0.1, phase: "serving", ...more });
const room = (processId, mapId, players, copy?) => ({ roomId: "", processId, metadata: { mapId, players, copy } });
const valley = { mapId: "valley", copy: undefined };
const limits = { copies: 1, maxPrivateRooms: 2 };

test("a new room goes to the process with the least to do, rooms without players included", () => {
  const members = [member("a"), member("b")];
  expect(hostFor(valley, members, [room("a", "cave", 5), room("b", "pass", 50)], limits)).toBe("a");
  expect(hostFor(valley, members, [room("a", "cave", 0)], limits)).toBe("b");
});

test("a process that is starting or leaving gets no room", () => {
  const members = [member("a", { phase: "starting" }), member("b", { phase: "leaving" }), member("c")];
  expect(hostFor(valley, members, [room("c", "cave", 500)], limits)).toBe("c");
});

test("an overloaded process comes last for a map's first room, and gets no further copy", () => {
  const busy = member("a", { load: 1 });
  const rooms = [room("a", "cave", 200), room("b", "pass", 900)];
  expect(hostFor(valley, [busy, member("b")], rooms, limits)).toBe("b");
  expect(hostFor(valley, [busy], rooms, limits)).toBe("a");
  expect(hostFor({ mapId: "cave", copy: undefined }, [busy], rooms, { ...limits, copies: 5 })).toBeUndefined();
});

test("private copies are counted over all processes, and a party gets only one of a map", () => {
  const members = [member("a"), member("b")];
  const rooms = [room("a", "valley", 1, "red"), room("b", "valley", 1, "blue")];
  expect(hostFor({ mapId: "valley", copy: "green" }, members, rooms, limits)).toBeUndefined();
  expect(hostFor({ mapId: "valley", copy: "red" }, members, rooms.slice(0, 1), limits)).toBeUndefined();
  expect(hostFor(valley, members, rooms, limits)).toBe("a");
});
