import { addScaled, normalise } from "./rows.js";

/** Added to each variance, as a share of their mean, so that faint directions are not blown up into noise. */
const SHRINKAGE = 0.25;

function covarianceOf(centred: readonly Float32Array[]): Float64Array[] {
  const dimensions = centred[0].length;
  const lower = Array.from({ length: dimensions }, (_, i) => new Float64Array(i + 1));
  for (const row of centred) {
    lower.forEach((sums, i) => {
      for (let j = 0; j <= i; j++) sums[j] += (row[i] * row[j]) / centred.length;
    });
  }
  const meanVariance = lower.reduce((sum, sums, i) => sum + sums[i], 0) / dimensions;
  lower.forEach((sums, i) => (sums[i] += SHRINKAGE * meanVariance));
  return lower;
}

/** Turns the lower triangle of a covariance into its Cholesky factor, in place. */
function factorise(lower: Float64Array[]): Float64Array[] {
  lower.forEach((row, i) => {
    for (let j = 0; j <= i; j++) {
      for (let k = 0; k < j; k++) row[j] -= row[k] * lower[j][k];
      row[j] = i === j ? Math.sqrt(row[j]) : row[j] / lower[j][j];
    }
  });
  return lower;
}

/**
 * Centres and decorrelates vectors in place, by the statistics of the first `sampleSize`, and leaves them at
 * length 1. GloVe's strongest directions encode frequency, and would otherwise rule every cosine.
 */
export function whiten(rows: readonly Float32Array[], sampleSize: number): void {
  const sample = rows.slice(0, sampleSize);
  const mean = new Float32Array(rows[0].length);
  for (const row of rows) normalise(row);
  for (const row of sample) addScaled(mean, row, 1 / sample.length);
  for (const row of rows) addScaled(row, mean, -1);

  const factor = factorise(covarianceOf(sample));
  for (const row of rows) {
    for (let i = 0; i < row.length; i++) {
      const coefficients = factor[i];
      let rest = row[i];
      for (let j = 0; j < i; j++) rest -= coefficients[j] * row[j];
      row[i] = rest / coefficients[i];
    }
    normalise(row);
  }
}
