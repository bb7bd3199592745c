export type { Store } from "../storage/store.ts";
export { backUp } from "./back-up.ts";
export { BackupFault, type Output } from "./backup-format.ts";
export type { Contents } from "./contents.ts";
export { restore } from "./restore.ts";
