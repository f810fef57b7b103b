import { type DataOptions, loadData } from "../packs/load.js";
import { readPack } from "../packs/pack.js";
import { GATES, type Gates } from "./gates.js";

/** Values or weights, by name. What is not listed is 0. */
export type Features = Partial<Record<string, number>>;

export interface ReadingWeights {
  /** For the choice among a word's readings. */
  reading: Features;
  /** For whether the sense that is meant is among a reading's candidates. */
  coverage: Features;
}

/** By gate, and then by the name of a feature or a view. What is not listed is 0. */
export type Weights = Record<keyof Gates, Features>;

/** A preset's weights, as `npm run tune` writes them to models/. */
export interface PresetWeights {
  senses: Weights;
  readings: ReadingWeights;
}

export const WEIGHTS_FORMAT = { kind: "weights", version: 2, sections: {} };

export async function loadWeights(
  file: string,
  packaged: () => URL,
  options: DataOptions,
): Promise<PresetWeights> {
  return readPack(WEIGHTS_FORMAT, await loadData(file, packaged, options), file).meta as PresetWeights;
}

/** The weight of each name for a word: the sum of its listed weights, each times its gate. */
export function weightsOf(names: readonly string[], weights: Weights, gates: Gates): Float64Array {
  return Float64Array.from(names, (name) =>
    GATES.reduce((sum, gate) => sum + gates[gate] * (weights[gate][name] ?? 0), 0),
  );
}
