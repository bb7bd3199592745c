import { QUESTS } from "@surefoot/world";
import { expect, test } from "vitest";
import { chinese } from "./chinese.ts";
import { english } from "./english.ts";

function flatten(texts, prefix = ""): [string, string][] {
  return Object.entries(texts).flatMap(([key, text]) =>
    typeof text === "string" ? [[prefix + key, text] as [string, string]] : flatten(text, `${prefix}${key}.`),
  );
}

test("every step of every quest has a goal, and whoever is talked to has a name and words", () => {
  for (const { id, steps } of QUESTS) {
    const { title: _title, ...told } = english.quests[id];
    expect(Object.values(told).map((texts: object) => ["goal" in texts, "says" in texts])).toEqual(
      steps.map(({ type }) => [true, type === "talk"]),
    );
    for (const step of steps) if (step.type === "talk") expect(english.people).toHaveProperty(step.person);
  }
});

test("both languages fill in the same values", () => {
  const blanksOf = (texts) => flatten(texts).map(([key, text]) => [key, text.match(/{{\w+}}/g)?.sort()]);
  expect(Object.fromEntries(blanksOf(chinese))).toEqual(Object.fromEntries(blanksOf(english)));
});
