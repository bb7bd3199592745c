import { MapError } from "@surefoot/maps";

const reading = (read: () => unknown, use = () => {}) => ({ refusal: MapError, read, use });
const throwing = (error: Error) => () => {
  throw error;
};

/** One for each way of going wrong, and one that refuses as it should. */
export const READERS = {
  refuses: reading(throwing(new MapError("a.map", "line 1", "the file is empty"))),
  throws: reading(() => null.width),
  "hides a slip": reading(throwing(new MapError("a.map", undefined, "Invalid array length"))),
  "accepts what breaks later": reading(() => {}, throwing(new MapError("saved.tmj", undefined, "too late"))),
  pollutes: reading(() => Object.assign(Object.prototype, { width: 1 })),
  exits: reading(() => process.exit(1)),
  hangs: reading(() => {
    for (;;);
  }),
};
