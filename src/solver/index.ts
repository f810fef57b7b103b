export { InputError } from "../errors.js";
export { wordPerplexity } from "./perplexity.js";
export { solve } from "./solve.js";
export type {
  Bandwidth,
  Distance,
  DistanceFunction,
  DistanceMatrix,
  DistancePairs,
  DistanceVectors,
  Item,
  Problem,
  Progress,
  Solution,
  SolveOptions,
  Support,
} from "./types.js";
