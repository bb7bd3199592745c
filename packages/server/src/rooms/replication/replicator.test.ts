import { Decoder, Encoder } from "@colyseus/schema";
import { MAX_VIEW, OWNER_FIELDS, unpackMotion, WorldState } from "@surefoot/protocol";
import { positionAt, Random, requestAbility, requestAttack, stock } from "@surefoot/world";
import { bestiary, mapOf, Sandbox } from "@surefoot/world/testing";
import { expect, test, vi } from "vitest";
import { Replicator } from "./replicator.ts";

/** A room's encoder and its clients' decoders, with no sockets between them. */
function replicated(box: Sandbox) {
  const replicator = new Replicator(box.world);
  const encoder = new Encoder(replicator.state);
  const clients = new Set<ReturnType<typeof join>>();
  function join(x, y) {
    const viewer = replicator.addViewer(box.hero(x, y), () => true);
    const client = {
      viewer,
      decoder: new Decoder(new WorldState()),
      camera: { width: 640, height: 384, centre: undefined },
    };
    const at = { offset: 0 };
    const buffer = new Uint8Array(Encoder.BUFFER_SIZE);
    encoder.encodeAll(at, buffer);
    client.decoder.decode(encoder.encodeAllView(viewer.view, at.offset, at, buffer));
    clients.add(client);
    return client;
  }
  function leave(client) {
    clients.delete(client);
    replicator.removeViewer(client.viewer);
    box.world.remove(client.viewer.hero);
  }
  function patch() {
    replicator.publish();
    const at = { offset: 0 };
    encoder.encode(at);
    const shared = at.offset;
    for (const { viewer, decoder } of clients) decoder.decode(encoder.encodeView(viewer.view, shared, at));
    encoder.discardChanges();
  }
  return { replicator, clients, join, leave, patch };
}

test.each([1, 2, 3])(
  "through fights, camera jumps and churn, every client's entities equal the server's (seed %d)",
  (seed) => {
    const complaints = [vi.spyOn(console, "warn"), vi.spyOn(console, "error")];
    const random = new Random(seed);
    const spot = () => ({ x: 2 * random.below(70) + 1, y: 2 * random.below(50) + 1 });
    const animals = ["wolf", "boar", "rabbit", "rabbit", "sheep", "ghost"].flatMap((species) =>
      [0, 1, 2, 3].map(() => ({ species, at: spot(), count: 3, radiusCells: 20, patrol: undefined })),
    );
    const box = new Sandbox(
      mapOf(140, 100, (x, y) => x % 2 === 0 && y % 2 === 0 && random.chance(0.5), { animals }),
      seed,
    );
    const { world } = box;
    stock(world, { bestiary, wanderers: 60 });
    const room = replicated(box);
    const kindsSeen = new Set();

    for (let tick = 0; tick < 1500; tick++) {
      box.tick();
      if (room.clients.size < 6 && random.chance(0.1)) room.join(spot().x, spot().y);
      for (const client of room.clients) {
        const { hero, interest } = client.viewer;
        const target = Number(random.pick([...client.decoder.state.entities.keys()]));
        const act = random.below(300);
        if (act < 3) box.go(hero, spot().x, spot().y, { run: true });
        else if (act < 6) requestAttack(world, hero, { sequence: box.nextSequence(), target });
        else if (act < 9)
          requestAbility(world, hero, { sequence: box.nextSequence(), ability: "fireball", aim: spot() });
        else if (act === 9 && random.chance(0.3)) room.leave(client);
        else if (tick % 5 === 0 && act < 40) {
          client.camera.centre = act < 25 ? world.projection.toPixel(spot()) : undefined;
          interest.look(client.camera);
        }
      }
      room.patch();
      if (tick % 5 !== 4) continue;

      for (const { viewer, decoder, camera } of room.clients) {
        const own = world.projection.toPixel(box.at(viewer.hero));
        for (const actor of world.actors.values()) {
          const seen = decoder.state.entities.get(String(actor.id));
          const at = box.at(actor);
          const { x, y } = world.projection.toPixel(at);
          const centre = camera.centre ?? own;
          const onCamera = Math.abs(x - centre.x) <= 320 && Math.abs(y - centre.y) <= 192;
          if (!seen && (onCamera || Math.hypot(x - own.x, y - own.y) < 128))
            throw new Error(`${actor.kind} is missing`);
          if (!seen) continue;
          kindsSeen.add(seen.kind);
          const sent = room.replicator.state.entities.get(String(actor.id))!.toJSON();
          if (actor !== viewer.hero) for (const field of OWNER_FIELDS) delete sent[field];
          if (JSON.stringify(seen.toJSON()) !== JSON.stringify(sent)) expect(seen.toJSON()).toEqual(sent);
          const drawn = positionAt(unpackMotion(seen.motion), world.nowMs);
          if (Math.hypot(drawn.x - at.x, drawn.y - at.y) > 0.01) expect(drawn).toEqual(at);
        }
        expect([...decoder.state.entities.keys()].filter((id) => !world.actors.has(Number(id)))).toEqual([]);
        expect(decoder.state.entities.size).toBeLessThan(world.actors.size);
      }
    }
    expect([...kindsSeen]).toEqual(expect.arrayContaining(["hero", "wolf", "fireball", "coin"]));
    for (const complaint of complaints) expect(complaint).not.toHaveBeenCalled();
  },
);

test("a camera cannot be made to show more than two screens by two, nor to jump on every tick", () => {
  const box = new Sandbox(mapOf(400, 400));
  stock(box.world, { bestiary, wanderers: 3000 });
  const room = replicated(box);
  const { viewer, decoder } = room.join(200, 200);
  viewer.interest.look({ width: 1e9, height: 1e9 });
  room.patch();
  const xs = [...decoder.state.entities.values()].map(({ motion }) => unpackMotion(motion).points[0].x * 16);
  expect(Math.max(...xs) - Math.min(...xs)).toBeGreaterThan(MAX_VIEW.longSide);
  expect(Math.max(...xs) - Math.min(...xs)).toBeLessThan(MAX_VIEW.longSide + 400);

  const views = new Set();
  for (let tick = 0; tick < 40; tick++) {
    viewer.interest.look({ width: 640, height: 384, centre: { x: 400 + 140 * tick, y: 500 } });
    box.tick();
    room.patch();
    views.add(viewer.buckets);
  }
  expect(views.size).toBeLessThanOrEqual(11);
});

test("actors that nobody watches get no schema", () => {
  const box = new Sandbox(mapOf(400, 400));
  stock(box.world, { bestiary, wanderers: 1000 });
  const room = replicated(box);
  room.join(5, 5);
  box.run(3000, room.patch);
  expect(room.replicator.state.entities.size).toBeGreaterThan(1);
  expect(room.replicator.state.entities.size).toBeLessThan(50);
});
