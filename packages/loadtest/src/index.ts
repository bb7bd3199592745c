export { type Target, targetAt } from "./game-server.ts";
export { readEarlier } from "./report/earlier.ts";
export { htmlReport } from "./report/html.ts";
export { progress, summary } from "./report/summary.ts";
export { judge, type Verdict } from "./report/verdict.ts";
export { runLoad } from "./run/run.ts";
export { searchCapacity } from "./run/search.ts";
export { standardMap } from "./standard-map.ts";
