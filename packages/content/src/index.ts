export { bakeArt } from "./bake-art.ts";
export { writeWorlds } from "./write-worlds.ts";
