// Conditional logistic regression by Newton's method: the weights under which the right candidates are likeliest.

import { factorise, solveFactorised, zeroTriangle } from "../numeric/cholesky.js";
import { softmax } from "../numeric/elementary.js";

/** One question: a row of values for each candidate. */
export interface Choice {
  rows: Float32Array[];
  right: boolean[];
  /** Its part of the loss. */
  weight: number;
  /** What each row scores before any weight. Default: 0. */
  offsets?: readonly number[];
}

const STEPS = 6;
/** The first steps, from zero, would overshoot. */
const DAMPED_STEPS = 2;
/** Per unit of a column's variance, so that it does not depend on the column's scale. */
const PENALTY = 3e-4;
const LEAST_CURVATURE = 1e-5;
/** Less likely candidates are left out of the curvature, which only sets the size of a step. */
const NEGLIGIBLE = 0.002;

export function probabilitiesOf({ rows, offsets }: Choice, weights: Float64Array): Float64Array {
  return softmax(
    rows.map((row, at) => {
      let score = offsets?.[at] ?? 0;
      for (let column = 0; column < row.length; column++) score += row[column] * weights[column];
      return score;
    }),
  );
}

export function rightMass({ right }: { right: readonly boolean[] }, probabilities: Float64Array): number {
  return probabilities.reduce((sum, probability, at) => (right[at] ? sum + probability : sum), 0);
}

function accumulate(
  choice: Choice,
  weights: Float64Array,
  gradient: Float64Array,
  curvature: Float64Array[],
): void {
  const probabilities = probabilitiesOf(choice, weights);
  const onRight = rightMass(choice, probabilities);
  const mean = new Float64Array(weights.length);
  choice.rows.forEach((row, at) => {
    for (let i = 0; i < row.length; i++) mean[i] += probabilities[at] * row[i];
  });
  const centred = new Float64Array(weights.length);
  choice.rows.forEach((row, at) => {
    if (probabilities[at] < NEGLIGIBLE && !choice.right[at]) return;
    const mass = choice.weight * probabilities[at];
    for (let i = 0; i < row.length; i++) {
      centred[i] = row[i] - mean[i];
      if (centred[i] === 0) continue;
      const scaled = mass * centred[i];
      const sums = curvature[i];
      if (choice.right[at]) gradient[i] += scaled / onRight;
      for (let j = 0; j <= i; j++) sums[j] += scaled * centred[j];
    }
  });
}

export function fitLogit(choices: readonly Choice[]): Float64Array {
  const weights = new Float64Array(choices[0].rows[0].length);
  let penalties: number[] | undefined;
  for (let step = 0; step < STEPS; step++) {
    const gradient = new Float64Array(weights.length);
    const curvature = zeroTriangle(weights.length);
    for (const choice of choices) accumulate(choice, weights, gradient, curvature);
    penalties ??= curvature.map((row, i) => PENALTY * row[i] + LEAST_CURVATURE);
    penalties.forEach((penalty, i) => {
      gradient[i] -= penalty * weights[i];
      curvature[i][i] += penalty;
    });
    factorise(curvature, 0);
    solveFactorised(curvature, gradient);
    gradient.forEach((change, i) => (weights[i] += step < DAMPED_STEPS ? 0.7 * change : change));
  }
  return weights;
}
