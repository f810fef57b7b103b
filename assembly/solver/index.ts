export { sumDensities } from "./densities";
export { explainItem } from "./faint";
export { offerPair, offerRow } from "./heaps";
export { evaluateKernel, nudgeKernel } from "./kernel";
export { offerVectors } from "./nearest";
export { sumResponsibilities } from "./responsibilities";
export { measureSenses } from "./sense-vectors";
export { markSupported, surveyDistances } from "./survey";
export { packTiles } from "./tiles";
export {
  sumLogDensities,
  sumLogPriors,
  updateProbabilities,
  updateUnsupported,
  weighHypotheses,
} from "./update";
export { measureIncoming, storeIncoming } from "./vectors";
