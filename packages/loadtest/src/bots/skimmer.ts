import { decode, type Iterator, OPERATION } from "@colyseus/schema";
import { Entity, WorldState } from "@surefoot/protocol";

/** Marks the start of another structure's changes. Its reference id follows. */
const SWITCH = 255;
const ROOT = 0;
const FIELD_BITS = 0x3f;

type Reader = (bytes: Uint8Array, cursor: Iterator) => unknown;

interface Field {
  name: string;
  /** None for the map of entities, whose value is a reference id. */
  read: Reader | undefined;
  skip: Reader;
}

function skipString(bytes: Uint8Array, cursor: Iterator): void {
  const prefix = bytes[cursor.offset++];
  const readLength = prefix === 0xd9 ? decode.uint8 : prefix === 0xda ? decode.uint16 : decode.uint32;
  const length = prefix < 0xc0 ? prefix & 0x1f : readLength(bytes, cursor);
  cursor.offset += length;
}

function fieldsOf(schema: object): Field[] {
  return Object.values<{ name: string; type: unknown }>(Reflect.get(schema, Symbol.metadata)).map(({ name, type }) => {
    const read = typeof type === "string" ? (decode[type as keyof typeof decode] as Reader) : undefined;
    return { name, read, skip: type === "string" ? skipString : (read ?? decode.number) };
  });
}

const ROOT_FIELDS = fieldsOf(WorldState);
const ENTITY_FIELDS = fieldsOf(Entity);

/**
 * Stands in for the SDK's decoder in a bot that cares only for its own hero. It steps over every operation of a patch,
 * so it cannot mistake data for structure, but builds nothing for other entities. It relies on entities being flat.
 */
export class Skimmer {
  readonly hero: Partial<Entity> = {};
  readonly #key: string;
  #entitiesId = -1;
  #heroId = -1;

  constructor(actorId: number) {
    this.#key = String(actorId);
  }

  patch(bytes: Uint8Array, cursor: Iterator): void {
    let structure = ROOT;
    while (cursor.offset < bytes.length) {
      const head = bytes[cursor.offset++];
      if (head === SWITCH) structure = decode.number(bytes, cursor);
      else if (structure === this.#entitiesId) this.#passEntry(head, bytes, cursor);
      else this.#passField(structure, head, bytes, cursor);
    }
  }

  #passEntry(operation: number, bytes: Uint8Array, cursor: Iterator): void {
    if (operation === OPERATION.CLEAR) return;
    decode.number(bytes, cursor);
    if (operation === OPERATION.DELETE) return;
    let isHero = false;
    if (operation & OPERATION.ADD) {
      if (this.#heroId < 0) isHero = decode.string(bytes, cursor) === this.#key;
      else skipString(bytes, cursor);
    }
    const id = decode.number(bytes, cursor);
    if (isHero) this.#heroId = id;
  }

  #passField(structure: number, head: number, bytes: Uint8Array, cursor: Iterator): void {
    const { name, read, skip } = (structure === ROOT ? ROOT_FIELDS : ENTITY_FIELDS)[head & FIELD_BITS];
    const isDeleted = (head & ~FIELD_BITS) === OPERATION.DELETE;
    if (structure === this.#heroId) Reflect.set(this.hero, name, isDeleted ? undefined : read?.(bytes, cursor));
    else if (isDeleted) return;
    else if (read) skip(bytes, cursor);
    else this.#entitiesId = decode.number(bytes, cursor);
  }
}
