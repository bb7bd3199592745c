import { locating } from "@surefoot/maps";

export interface Problem {
  problem: string;
}

/** For a task: a fault of the file is an answer, so that a rejection always means that the worker died. */
export function answering<Result>(file: string, work: () => Promise<Result>): Promise<Result | Problem> {
  return locating(file, undefined, work).catch(({ message }: Error) => ({ problem: message }));
}
