import { Decoder } from "@colyseus/schema";
import { MAX_VIEW, unpackAction, unpackHit, unpackMotion, WorldState } from "@surefoot/protocol";
import { MOODS, positionAt, Random, removeHero, requestAbility, requestAttack, stock } from "@surefoot/world";
import { bestiary, mapOf, Sandbox } from "@surefoot/world/testing";
import { expect, test, vi } from "vitest";
import { Replicator } from "./replicator.ts";

/** A room's replicator and the schema library's own decoders, with no sockets between them. */
function replicated(box: Sandbox) {
  const replicator = new Replicator(box.world);
  const clients = new Set<ReturnType<typeof join>>();
  function join(x, y) {
    const viewer = replicator.newViewer(box.hero(x, y));
    const client = {
      viewer,
      decoder: new Decoder(new WorldState()),
      camera: { width: 640, height: 384, centre: undefined },
      patches: 0,
    };
    client.decoder.decode(replicator.open(viewer));
    clients.add(client);
    return client;
  }
  function leave(client) {
    clients.delete(client);
    replicator.close(client.viewer);
    removeHero(box.world, client.viewer.hero);
  }
  /** With `everything`, it also sends what could have waited. */
  function patch(everything = false) {
    replicator.publish();
    for (const client of clients) {
      const fragments = client.viewer.takeDue(everything ? Number.MAX_VALUE : box.world.nowMs);
      if (!fragments) continue;
      client.decoder.decode(fragments);
      client.patches++;
    }
  }
  return { replicator, clients, join, leave, patch };
}

/** What a client should hold of an actor, read from the world. */
function expectedOf(actor, isOwn) {
  return {
    kind: actor.kind,
    warps: actor.warps % 256,
    dead: actor.health === 0,
    mood: actor.mood ?? "calm",
    action: actor.action?.name,
    hitAtMs: actor.hit && Math.round(actor.hit.atMs),
    health: isOwn ? actor.health : undefined,
    sequence: isOwn ? actor.answer?.sequence : undefined,
  };
}

function heldOf({ kind, warps = 0, wounds, mood = 0, action, hit, health, sequence }) {
  const [name, hitAtMs] = [action ? unpackAction(action).name : undefined, hit && unpackHit(hit).atMs];
  return { kind, warps, dead: wounds === 100, mood: MOODS[mood], action: name, hitAtMs, health, sequence };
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

    for (let tick = 0; tick < 3000; tick++) {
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
      room.patch(tick % 25 === 24);
      if (tick % 25 !== 24) continue;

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
          const [held, expected] = [heldOf(seen), expectedOf(actor, actor === viewer.hero)];
          if (JSON.stringify(held) !== JSON.stringify(expected)) expect(held).toEqual(expected);
          const drawn = positionAt(unpackMotion(seen.motion), world.nowMs);
          if (Math.hypot(drawn.x - at.x, drawn.y - at.y) > 0.01) expect(drawn).toEqual(at);
        }
        expect([...decoder.state.entities.keys()].filter((id) => !world.actors.has(Number(id)))).toEqual([]);
        expect(decoder.state.entities.size).toBeLessThan(world.actors.size);
        expect([decoder.state.players, decoder.root.refs.size]).toEqual([
          room.clients.size,
          decoder.state.entities.size + 2,
        ]);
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
  expect(Math.max(...xs) - Math.min(...xs)).toBeLessThan(MAX_VIEW.longSide + 420);

  const views = new Set();
  for (let tick = 0; tick < 40; tick++) {
    viewer.interest.look({ width: 640, height: 384, centre: { x: 400 + 140 * tick, y: 500 } });
    box.tick();
    room.patch();
    views.add(viewer.spans);
  }
  expect(views.size).toBeLessThanOrEqual(11);
});

test("news that can wait is sent in few patches, yet no stroll is heard of after it has begun, and none pops into sight", () => {
  const box = new Sandbox(mapOf(300, 60));
  stock(box.world, { bestiary, wanderers: 900 });
  const room = replicated(box);
  const client = room.join(30, 30);
  box.go(client.viewer.hero, 290, 30, { run: true });
  box.run(30_000, () => {
    room.patch();
    const hero = box.at(client.viewer.hero);
    for (const actor of box.world.actors.values()) {
      const at = box.at(actor);
      if (Math.abs(at.x - hero.x) > 21 || Math.abs(at.y - hero.y) > 13) continue;
      const drawn = positionAt(
        unpackMotion(client.decoder.state.entities.get(String(actor.id))!.motion),
        box.world.nowMs,
      );
      if (Math.hypot(drawn.x - at.x, drawn.y - at.y) > 0.1) expect(drawn).toEqual(at);
    }
  });
  expect(client.patches / 30).toBeLessThan(4);
});

test("an animal that leaves the view, calms down unseen and returns, all in one patch, is seen calm", () => {
  const box = new Sandbox(mapOf(300, 60));
  const rabbit = Object.assign(box.dummy("rabbit", 35, 30), { mood: "afraid" });
  const room = replicated(box);
  const { decoder } = room.join(30, 30);
  room.patch();
  for (const [x, mood] of [
    [250, "afraid"],
    [251, "calm"],
    [35, "calm"],
  ]) {
    rabbit.mood = mood;
    box.world.warp(rabbit, { x, y: 30 });
    rabbit.warps = 0;
    room.replicator.publish();
  }
  room.patch(true);
  expect(heldOf(decoder.state.entities.get(String(rabbit.id))).mood).toBe("calm");
});
