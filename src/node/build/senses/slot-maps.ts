import { NO_WORD, SLOT_COUNT } from "../../../allwords/default/word-rows.js";
import { DIMENSIONS } from "../../../context/english-vectors.js";
import { addOuterProduct, factorise, solveFactorised, zeroTriangle } from "../covariance.js";
import { addScaled } from "../dense-rows.js";
import type { Example } from "./examples.js";

const RIDGE = 30;

/**
 * Ridge regression from the words around an example's word to the vector of its sense. It learns what a mean
 * of the context cannot: that "a cup of" comes before drinks, say. Gives a square matrix a slot, as rows.
 */
export function fitSlotMaps(
  examples: readonly Example[],
  words: readonly Float32Array[],
  senseVectors: readonly Float32Array[],
): Float32Array[] {
  const mean = new Float32Array(DIMENSIONS);
  for (const { synset } of examples) addScaled(mean, senseVectors[synset], 1 / examples.length);

  const inputs = SLOT_COUNT * DIMENSIONS;
  const gram = zeroTriangle(inputs);
  const outputs = Array.from({ length: DIMENSIONS }, () => new Float32Array(inputs));
  for (const { synset, slots } of examples) {
    const input = new Float32Array(inputs);
    slots.forEach((row, slot) => row === NO_WORD || input.set(words[row], slot * DIMENSIONS));
    addOuterProduct(gram, input);
    outputs.forEach((output, i) => addScaled(output, input, senseVectors[synset][i] - mean[i]));
  }
  factorise(gram, RIDGE);
  for (const output of outputs) solveFactorised(gram, output);

  return Array.from({ length: SLOT_COUNT }, (_, slot) =>
    outputs.map((output) => output.subarray(slot * DIMENSIONS, (slot + 1) * DIMENSIONS)),
  ).flat();
}
