export { nearlySolved, shuffleExactly } from "./dealing.ts";
export { type SolveOptions, solve } from "./solve.ts";
export type { SearchState, SearchTrace } from "./tiles/a-star.ts";
export { type Estimate, type TraceOptions, traceSearch } from "./tiles/trace.ts";
