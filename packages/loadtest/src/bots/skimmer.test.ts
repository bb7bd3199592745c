import { Decoder, Encoder, StateView } from "@colyseus/schema";
import { Entity, OWNER, WorldState } from "@surefoot/protocol";
import * as fc from "fast-check";
import { expect, test } from "vitest";
import { Skimmer } from "./skimmer.ts";

Encoder.BUFFER_SIZE = 256 * 1024;

const fields = Object.values<{ name: string; type: string }>(Entity[Symbol.metadata]);
// Bytes of 255 look like the start of a structure, and each length of string has its own header.
const text = fc.oneof(
  fc.string({ unit: "grapheme" }),
  fc.constantFrom(31, 32, 255, 256, 511).map((n) => "x".repeat(n)),
);
const number = (bits) =>
  fc.oneof(
    fc.nat(2 ** bits - 1),
    fc.constant(2 ** bits - 1),
    fc.nat(9).map((n) => (n * 256 + 255) % 2 ** bits),
  );
const change = fc.oneof(
  ...fields.map(({ name, type }) =>
    fc.tuple(
      fc.constant(name),
      fc.option(type === "string" ? text : number(Math.min(31, Number(type.slice(4)))), { nil: undefined }),
    ),
  ),
);
const step = fc.record({ who: fc.nat(4), deed: fc.constantFrom("change", "change", "toggle", "replace"), change });

test("a skimmer knows the hero exactly as the SDK's decoder does, whatever else is in the patches", async () => {
  const patches = fc.array(fc.array(step, { maxLength: 8 }), { minLength: 5, maxLength: 20 });
  await fc.assert(
    fc.property(fc.constantFrom(0, 130, 260), patches, (earlier, patches) => {
      const state = new WorldState({ players: 255 });
      const encoder = new Encoder(state);
      const view = new StateView();
      const create = (id) => {
        const entity = new Entity({ kind: "deer", motion: "m" });
        state.entities.set(String(id), entity);
        view.add(entity, id === 0 ? OWNER : undefined);
      };
      // These push the hero's reference id into the wider encodings.
      for (let id = 0; id < earlier; id++) create(100 + id);
      for (const id of [1, 2, 0, 3, 4]) create(id);

      const decoder = new Decoder(new WorldState());
      const skimmer = new Skimmer(0);
      const deliver = (bytes) => {
        decoder.decode(bytes);
        skimmer.patch(bytes, { offset: 0 });
        const hero = decoder.state.entities.get("0")!;
        expect(skimmer.hero).toEqual(Object.fromEntries(fields.map(({ name }) => [name, hero[name]])));
      };
      const patch = () => {
        const at = { offset: 0 };
        encoder.encode(at);
        deliver(encoder.encodeView(view, at.offset, at));
        encoder.discardChanges();
      };
      const at = { offset: 0 };
      const buffer = new Uint8Array(Encoder.BUFFER_SIZE);
      encoder.encodeAll(at, buffer);
      deliver(encoder.encodeAllView(view, at.offset, at, buffer));
      patch();

      for (const steps of patches) {
        const moved = new Set();
        for (const { who, deed, change } of steps) {
          const entity = state.entities.get(String(who))!;
          if (deed === "change" || who === 0 || moved.has(who)) entity[change[0]] = change[1];
          else if (deed === "replace") create(who);
          else view[view.has(entity) ? "remove" : "add"](entity);
          if (deed !== "change") moved.add(who);
        }
        state.players = steps.length;
        patch();
      }
    }),
    { seed: 1, numRuns: 100 },
  );
});
