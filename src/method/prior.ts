// Local evidence to a prior: a weighted sum of each candidate's features, through a softmax.

import type { Evidence, Passage, Target } from "../evidence/evidence.js";
import { softmaxInPlace } from "../numeric/elementary.js";
import { gatesOf } from "./gates.js";
import { certain } from "./method.js";
import { type Weights, weightsOf } from "./weights.js";

/** By feature, its value for each of a passage's rows. */
export type Columns = Record<string, Float32Array>;

/** By occurrence, the probabilities of its candidates, if it has any. */
export type Priors = (Float64Array | undefined)[];

export function measure(passage: Passage, evidence: readonly Evidence[]): Columns {
  const features = evidence.flatMap((source) => source.features);
  const rows = passage.senses.length;
  const values = new Float32Array(features.length * rows);
  const columns = Object.fromEntries(
    features.map((name, at) => [name, values.subarray(at * rows, (at + 1) * rows)]),
  );
  for (const source of evidence) source.measure(passage, columns);
  return columns;
}

/** Adds a column, times the weight for nouns where `isNoun` is 1 and that for the others where it is 0. */
function addColumn(
  scores: Float64Array,
  column: Float32Array,
  byClass: Float64Array,
  isNoun: Uint8Array,
): void {
  for (let row = 0; row < scores.length; row++) scores[row] += byClass[isNoun[row]] * column[row];
}

/** By row. */
export function scoresOf(passage: Passage, columns: Columns, weights: Weights): Float64Array {
  const gates = gatesOf(passage);
  const [ofNouns, ofOthers] = [gates("noun"), gates("verb")].map((each) =>
    weightsOf(Object.keys(columns), weights, each),
  );
  const isNoun = new Uint8Array(passage.senses.length);
  passage.targets.forEach(({ word, first }) => {
    if (word.pos === "noun") for (let at = 0; at < word.candidates.length; at++) isNoun[first + at] = 1;
  });
  const scores = new Float64Array(isNoun.length);
  Object.values(columns).forEach((column, feature) =>
    addColumn(scores, column, Float64Array.of(ofOthers[feature], ofNouns[feature]), isNoun),
  );
  return scores;
}

/** Turns the scores of a target's candidates into probabilities. */
export function priorOf(scores: Float64Array, { word, first }: Target): Float64Array {
  return softmaxInPlace(scores.subarray(first, first + word.candidates.length));
}

/** For a passage whose words have one reading each. */
export function priorsOf(passage: Passage, columns: Columns, weights: Weights): Priors {
  const priors = passage.occurrences.map(({ candidates, pinned }) =>
    pinned !== undefined || candidates.length === 1 ? certain(candidates.length, pinned ?? 0) : undefined,
  );
  const scores = scoresOf(passage, columns, weights);
  for (const target of passage.targets) priors[target.at] = priorOf(scores, target);
  return priors;
}
