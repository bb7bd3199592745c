export * from "./admin.ts";
export type * from "./art.ts";
export * from "./joining.ts";
export * from "./limits.ts";
export * from "./messages.ts";
export * from "./packing.ts";
export * from "./publishing.ts";
export * from "./state.ts";
export * from "./tables.ts";
