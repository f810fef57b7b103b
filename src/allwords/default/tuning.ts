import type { Feature } from "./features.js";
import type { Gate } from "./gates.js";

/** A word's weight for a feature is the sum of these, each times its gate. */
export type LocalWeights = Record<Gate, Partial<Record<Feature, number>>>;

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

/** Every number that is fitted to labelled text. */
export interface Tuning {
  local: LocalWeights;
  density: DensitySettings;
  /** By gate, the exponent of the factor by which the solver changed the prior. It calibrates the answer. */
  trust: Record<Gate, number>;
}
