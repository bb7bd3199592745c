export function describeProblem(file: string, place: string | undefined, cause: string): string {
  return place ? `${file}, ${place}: ${cause}` : `${file}: ${cause}`;
}

/** A fault in a map, worded for the person who made it. */
export class MapError extends Error {
  override name = "MapError";

  constructor(file: string, place: string | undefined, cause: string) {
    super(describeProblem(file, place, cause));
  }

  /** Only an error's message crosses from one thread to another. */
  static worded(message: string): MapError {
    return Object.assign(new MapError("", undefined, ""), { message });
  }
}

/** Runs a step that knows only causes, and gives its failure a file and a place. */
export async function locating<T>(file: string, place: string | undefined, step: () => T | Promise<T>): Promise<T> {
  try {
    return await step();
  } catch (error) {
    throw error instanceof MapError ? error : new MapError(file, place, (error as Error).message);
  }
}
