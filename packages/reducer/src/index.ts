export type { Range } from "./draft.ts";
export { reduce, type ReduceOptions, type Reduction } from "./reduce.ts";
export type { Candidate, Predicate } from "./search.ts";
