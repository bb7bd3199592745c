export { seededRandom } from "./grids.ts";
export { isFreeRoute, isGridPath } from "./references.ts";
