import { expect, test } from "vitest";
import { mapOf, Sandbox } from "../testing/sandbox.ts";
import { buy, PEDLAR } from "./trade.ts";

function market(bag, { name = PEDLAR, x = 8 } = {}) {
  const box = new Sandbox(mapOf(40, 10));
  const seller = box.animal("villager", x, 5, { person: { name } }, { behaviours: [] });
  const hero = box.hero(5, 5, { bag });
  return { box, hero, ask: (item) => buy(box.world, hero, seller.id, item) };
}

test("coins are spent once however fast they are offered, and nothing shows until it is stored", () => {
  const { box, hero, ask } = market({ coin: 45 });
  box.storageIsUp = false;
  for (let again = 0; again < 5; again++) ask("potion");
  box.run(500);
  expect(hero.shown.bag).toEqual({ coin: 45 });
  box.storageIsUp = true;
  box.run(200);
  expect(hero.shown.bag).toEqual({ coin: 5, potion: 2 });
});

test.each([
  ["with too few coins", "iron-spear", { coin: 59 }, {}],
  ["into a full bag", "potion", { coin: 99, potion: 9 }, {}],
  ["a spear no better than the hero's", "iron-spear", { coin: 99, "jade-spear": 1 }, {}],
  ["what is not for sale", "jade-spear", { coin: 9999 }, {}],
  ["by anyone but a pedlar", "potion", { coin: 99 }, { name: "elder" }],
  ["from afar", "potion", { coin: 99 }, { x: 16 }],
])("nothing is sold %s", (_, item, bag, seller) => {
  const { hero, ask } = market(bag, seller);
  ask(item);
  expect(hero.progress.bag).toEqual(bag);
});
