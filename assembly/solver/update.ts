// The M step for the probabilities, and the terms of the objective.

import { ln } from "./elementary";
import { List } from "../list";
import { FACTOR_SCALE, Model, PRODUCT_SCALE, Tiles, toFactor } from "./model";

/** Under this a probability is zero, a little before a double would turn subnormal. */
const SMALLEST_PROBABILITY: f64 = 1e-300;

function normalised(count: f64, total: f64): f64 {
  const probability = count / total;
  return select<f64>(probability, 0, probability >= SMALLEST_PROBABILITY);
}

/** Equation (8), with the prior's pull, for the hypotheses that have a row. Returns the largest change. */
export function updateProbabilities(model: Model, tiles: Tiles): f64 {
  let largestChange = f64x2.splat(0);
  const strength = model.scalars.priorStrength;
  const prior = model.prior;
  const probability = model.probability;
  const responsibility = model.responsibility;
  const mass = model.mass;
  const rowHypothesis = tiles.rowHypothesis;
  for (let strip = 0; strip < tiles.stripCount; strip++) {
    const firstRow = tiles.firstRow[strip];
    const endRow = tiles.firstRow[strip + 1];
    // An item's prior sums to 1.
    let total = strength;
    for (let row = firstRow; row < endRow; row++) total += responsibility[rowHypothesis[row]];
    const item = tiles.stripItem[strip];
    model.total[item] = total;
    const weight = model.weight[item] * FACTOR_SCALE;
    for (let row = firstRow; row < endRow; row++) {
      const hypothesis = rowHypothesis[row];
      const updated = normalised(responsibility[hypothesis] + strength * prior[hypothesis], total);
      // The vector maximum is one instruction, and the scalar one a branch.
      largestChange = f64x2.pmax(largestChange, f64x2.splat(abs(updated - probability[hypothesis])));
      probability[hypothesis] = updated;
      mass[hypothesis] = toFactor(weight * updated);
    }
  }
  return f64x2.extract_lane(largestChange, 0);
}

/** Equation (8) for the hypotheses that nothing supports, which have only the prior's pull. */
export function updateUnsupported(model: Model, tiles: Tiles, supported: List<u8>): void {
  const strength = model.scalars.priorStrength;
  for (let strip = 0; strip < tiles.stripCount; strip++) {
    const item = tiles.stripItem[strip];
    const total = model.total[item];
    for (
      let hypothesis = model.firstHypothesis[item];
      hypothesis < model.firstHypothesis[item + 1];
      hypothesis++
    ) {
      if (supported[hypothesis]) continue;
      model.probability[hypothesis] = normalised(strength * model.prior[hypothesis], total);
    }
  }
}

/** Derives the masses from probabilities that were written from outside. */
export function weighHypotheses(model: Model): void {
  for (let item = 0; item < model.itemCount; item++) {
    const weight = model.weight[item] * FACTOR_SCALE;
    for (
      let hypothesis = model.firstHypothesis[item];
      hypothesis < model.firstHypothesis[item + 1];
      hypothesis++
    ) {
      model.mass[hypothesis] = toFactor(weight * model.probability[hypothesis]);
    }
  }
}

/** The sum of w ln Z in equation (1). It follows `sumDensities`. */
export function sumLogDensities(model: Model): f64 {
  let sum = model.scalars.underflowLogDensity;
  for (let item = 0; item < model.itemCount; item++) {
    const inverse = model.inverseDensity[item];
    if (inverse > 0) sum -= model.weight[item] * ln(inverse * PRODUCT_SCALE);
  }
  return sum;
}

/** The sum of w prior ln pi. */
export function sumLogPriors(model: Model): f64 {
  let sum: f64 = 0;
  for (let item = 0; item < model.itemCount; item++) {
    for (
      let hypothesis = model.firstHypothesis[item];
      hypothesis < model.firstHypothesis[item + 1];
      hypothesis++
    ) {
      const probability = max(model.probability[hypothesis], SMALLEST_PROBABILITY);
      sum += model.weight[item] * model.prior[hypothesis] * ln(probability);
    }
  }
  return sum;
}
