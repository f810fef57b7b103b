export * from "../matrix";
export { clearSums } from "./densities";
export { explainItem } from "./log-domain";
export { offerPair, offerRow } from "./heaps";
export { keepNearest, offerFound, runTask, setLimits, storeMean } from "./nearest";
export { finishPiece, workOnPiece } from "./pieces";
export { findAsymmetry, listSenses, measureSenses, sortSenses, storeSenses } from "./senses";
export { markSupported, summariseDistances } from "./summary";
export {
  sumLogDensities,
  sumLogPriors,
  updateProbabilities,
  updateUnsupported,
  weighHypotheses,
} from "./update";
export { equalVectors, hashVector, measureIncoming, storeIncoming } from "./vectors";
