export { startServer } from "./server.ts";
export type { Settings } from "./settings.ts";
