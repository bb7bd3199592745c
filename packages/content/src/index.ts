export { bakeArt } from "./bake-art.ts";
