import type { Feature } from "./features.js";

export type Weights = Partial<Record<Feature, number>>;

/** The weights of the local evidence. A word's own are `all`, plus the other two as far as they apply. */
export interface LocalWeights {
  all: Weights;
  nouns: Weights;
  /** Times the passage's `brevity`. */
  brief: Weights;
}

/** How a passage is put to the solver. Bandwidths are for vectors of length 1. */
export interface DensitySettings {
  neighbours: number;
  updates: number;
  priorStrength: number;
  contextBandwidth: number;
  senseBandwidth: number;
  /** The shares of the near and the wide context in an occurrence's place, beside 1 for the word itself. */
  nearShare: number;
  wideShare: number;
}

/** The exponents that calibrate the answer: of the prior, and of the factor by which the solver changed it. */
export interface Calibration {
  prior: number;
  solver: number;
  briefSolver: number;
}

/** Every number that is fitted to labelled text. */
export interface Tuning {
  local: LocalWeights;
  density: DensitySettings;
  calibration: Calibration;
}
