import { type Data, type SchemaType, schema, t } from "@colyseus/schema";

/** The view tag of fields that only a hero's own player receives. */
export const OWNER = 1;

/** Anything in the world. A field that does not apply, or has never been needed, is undefined and costs no bytes. */
export const Entity = schema(
  {
    /** `hero`, a species id, a missile's ability id, or an item id. */
    kind: t.string(),
    /** See `unpackMotion`. Of a long route this is the next stretch, renewed well before it runs out. */
    motion: t.string(),
    /** Changes when the actor appears somewhere else without walking there: a portal, or a return from death. */
    warps: t.uint8().optional(),
    /** A hero's name, made unique in its room; or, on any other kind, the id of a person who can be talked to. */
    name: t.string().optional(),
    level: t.uint8().optional(),
    /** A hero's look, from 0. */
    look: t.uint8().optional(),
    /** The percentage of its health that it has lost. It is 100 for the dead alone. */
    wounds: t.uint8().optional(),
    /** An index into `MOODS`. */
    mood: t.uint8().optional(),
    /** See `unpackAction`. Empty once an action is interrupted, and after a return from death. */
    action: t.string().optional(),
    /** See `unpackHit`. */
    hit: t.string().optional(),
    /** See `unpackPoints`: the latest corners of a maze explorer's way back, starting from where it is heading. */
    trail: t.string().optional(),

    /** The latest request that has been answered. It changes in the same patch as the motion that answers it. */
    sequence: t.uint16().optional().view(OWNER),
    /** That request's `Outcome`. */
    outcome: t.string().optional().view(OWNER),
    health: t.uint16().optional().view(OWNER),
    /** See `unpackPoints`: the cell that the quest's arrow points to, or none. */
    objective: t.string().optional().view(OWNER),
    /** The id of the animal that the hero is approaching or fighting, or 0. */
    quarry: t.uint32().optional().view(OWNER),
  },
  "Entity",
);
export type Entity = SchemaType<typeof Entity>;

export type EntityFields = Data<Entity>;

export const WorldState = schema(
  {
    players: t.uint16(),
    /** What this client can see, by actor id. */
    entities: t.map(Entity).view(),
  },
  "WorldState",
);
export type WorldState = SchemaType<typeof WorldState>;
