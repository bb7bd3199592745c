import { playerQuery } from "@surefoot/protocol";
import { expect, onTestFinished, test, vi } from "vitest";
import { PER_ADDRESS } from "../http/limits.ts";
import { Register } from "./register.ts";

const valley = { roomId: "one", mapId: "valley" };
const visitor = (name, more = {}) => ({ id: `#${name}`, name, isBot: false, address: "a", venue: valley, ...more });

function registerOf(attendances) {
  const register = new Register();
  for (const attendance of attendances) register.add(attendance);
  const find = (query = {}) => register.find(playerQuery.parse(query));
  return { register, find, names: (query?) => find(query).players.map(({ name }) => name) };
}

test("among two thousand bots the people come first, and the limit cuts the list but not the count", () => {
  const bots = Array.from({ length: 2000 }, (_, index) => visitor(`Bot ${2000 - index}`, { isBot: true }));
  const { register, find, names } = registerOf([...bots, visitor("Zoë"), visitor("ann")]);
  expect(names({ limit: 5 })).toEqual(["ann", "Zoë", "Bot 1", "Bot 2", "Bot 3"]);
  expect(find()).toMatchObject({ total: 2002, connected: 2002, players: { length: 50 } });
  expect(register.isFullFor("a")).toBe(false);
});

test("a search minds neither case, accents, wide letters nor the order of words", () => {
  const { names } = registerOf([visitor("Zoë"), visitor("张三", { address: "192.0.2.1" }), visitor("a.*")]);
  expect(["ZOE", "ｚｏ", "valley 三", "192.0", ".*", "nobody"].map((search) => names({ search }))).toEqual([
    ["Zoë"],
    ["Zoë"],
    ["张三"],
    ["张三"],
    ["a.*"],
    [],
  ]);
  expect(names({ address: "192.0" })).toEqual([]);
});

test("an id is found only whole, as a short name is part of many", () => {
  const { names } = registerOf([visitor("Ada"), visitor("Bob", { id: "12ada3" })]);
  expect([names({ search: "ada" }), names({ search: "12ada3" })]).toEqual([["Ada"], ["Bob"]]);
});

test("a hero at a table is listed once, and is found in either room", () => {
  const table = { roomId: "two", mapId: "valley", game: "tiles" };
  const { register, find } = registerOf([visitor("Ann"), visitor("Ann", { venue: table })]);
  expect(find().players).toMatchObject([{ venue: valley }]);
  expect(find({ room: "two" }).players).toMatchObject([{ venue: table }]);
  expect(register.rooms()).toEqual([valley, table].map((venue) => ({ ...venue, players: 1 })));
});

test("those who leave free their sockets, and the last two hundred stay listed for a while", () => {
  vi.useFakeTimers();
  onTestFinished(() => void vi.useRealTimers());
  const crowd = Array.from({ length: PER_ADDRESS.sockets }, (_, index) => visitor(String(index)));
  const { register, find } = registerOf(crowd);
  expect([register.isFullFor("a"), register.isFullFor("b")]).toEqual([true, false]);
  for (const attendance of crowd) register.remove(attendance);
  expect(register.isFullFor("a")).toBe(false);
  expect(find()).toMatchObject({ total: 200, connected: 0 });
  vi.advanceTimersByTime(16 * 60_000);
  expect(find().total).toBe(0);
});
