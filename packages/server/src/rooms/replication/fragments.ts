import { encode, type Iterator, OPERATION } from "@colyseus/schema";
import { Entity, type EntityFields, OWNER, WorldState } from "@surefoot/protocol";

/*
 * Pieces of a schema patch. Each names the structure that it changes, so any run of them is a patch that the SDK's
 * decoder reads. A change is thus encoded once, however many clients see it; the library's own views encode it again
 * for each client, and look at every other change in the room as they do.
 */

const SWITCH_TO_STRUCTURE = 255;
const ROOT_ID = 0;
const ENTITIES_ID = 1;

interface Field {
  name: string;
  index: number;
  type: "string" | "uint8" | "uint16" | "uint32";
  tag?: number;
}

function fieldsOf(schema: object): Field[] {
  return Object.values(Reflect.get(schema, Symbol.metadata));
}

const ROOT_FIELDS = Object.fromEntries(fieldsOf(WorldState).map((field) => [field.name, field]));
const OWNER_FIELDS = fieldsOf(Entity).filter(({ tag }) => tag === OWNER);
const PUBLIC_FIELDS = fieldsOf(Entity).filter(({ tag }) => tag !== OWNER);

export type Fragment = Uint8Array;

export const NOTHING: Fragment = new Uint8Array();

type Audience = "everyone" | "owner";

/** Room for the departure of every animal that a map may have. Only the part that is used takes up memory. */
const scratch = Buffer.alloc(8 * 1024 * 1024);
const cursor: Iterator = { offset: 0 };

function switchTo(referenceId: number): void {
  scratch[cursor.offset++] = SWITCH_TO_STRUCTURE;
  encode.number(scratch, referenceId, cursor);
}

function writeField({ index, type }: Field, value: unknown): void {
  scratch[cursor.offset++] = index | OPERATION.ADD;
  encode[type](scratch, value as never, cursor);
}

function finish(): Fragment {
  const fragment = cursor.offset === 0 ? NOTHING : Buffer.from(scratch.subarray(0, cursor.offset));
  cursor.offset = 0;
  return fragment;
}

/** An actor's id serves as its index in the map and, after the two ids above, as its reference id. */
const referenceOf = (actorId: number): number => actorId + ENTITIES_ID;

/** Writes the fields that are set and differ from `before`. */
function writeFields(actorId: number, audience: Audience, now: EntityFields, before?: EntityFields): void {
  let any = false;
  for (const field of audience === "owner" ? OWNER_FIELDS : PUBLIC_FIELDS) {
    const value = now[field.name as keyof EntityFields];
    if (value === undefined || value === before?.[field.name as keyof EntityFields]) continue;
    if (!any) switchTo(referenceOf(actorId));
    any = true;
    writeField(field, value);
  }
}

/** The root, with an empty map of entities. */
export function beginning(): Fragment {
  switchTo(ROOT_ID);
  scratch[cursor.offset++] = ROOT_FIELDS.entities.index | OPERATION.ADD;
  encode.number(scratch, ENTITIES_ID, cursor);
  return finish();
}

export function playerCount(players: number): Fragment {
  switchTo(ROOT_ID);
  writeField(ROOT_FIELDS.players, players);
  return finish();
}

/** An entity comes into view, with the fields that everyone sees. */
export function arrival(actorId: number, fields: EntityFields): Fragment {
  switchTo(ENTITIES_ID);
  scratch[cursor.offset++] = OPERATION.ADD;
  encode.number(scratch, actorId, cursor);
  encode.string(scratch, String(actorId), cursor);
  encode.number(scratch, referenceOf(actorId), cursor);
  writeFields(actorId, "everyone", fields);
  return finish();
}

/** Empty if nothing differs. */
export function change(actorId: number, audience: Audience, now: EntityFields, before?: EntityFields): Fragment {
  writeFields(actorId, audience, now, before);
  return finish();
}

export function departures(actorIds: readonly number[]): Fragment {
  if (actorIds.length > 0) switchTo(ENTITIES_ID);
  for (const actorId of actorIds) {
    scratch[cursor.offset++] = OPERATION.DELETE;
    encode.number(scratch, actorId, cursor);
  }
  return finish();
}

/** The fields that a client holds of an entity. */
export function visibleFields(fields: EntityFields, isOwner: boolean): Record<string, unknown> {
  const visible = isOwner ? [...PUBLIC_FIELDS, ...OWNER_FIELDS] : PUBLIC_FIELDS;
  const entries = visible.map(({ name }) => [name, fields[name as keyof EntityFields]]);
  return Object.fromEntries(entries.filter(([, value]) => value !== undefined));
}
