import { addScaled, dot } from "../vectors/rows";

/** One class against the rest. src/wasm/svm.ts writes these fields in this order. */
@unmanaged
export class Problem {
  denseBytes: usize;
  /** f32, row after row. The last column is 1, so that its weight is the intercept. */
  dense: usize;
  /** u32 for each row, and one more: where its sparse entries begin. */
  starts: usize;
  /** u32 and f32 for each sparse entry. */
  columns: usize;
  values: usize;
  /** f32 for each row: x·x. */
  squaredNorms: usize;
  /** f32 for each row: y, which is 1 or -1. */
  signs: usize;
  /** f32 for each row: the dual variable α. */
  duals: usize;
  /** u32 for each row: the order of visits. */
  order: usize;
  denseWeights: usize;
  sparseWeights: usize;
  /** u32: the state of the random numbers. */
  random: usize;
}

/** w·x */
export function score(problem: Problem, row: u32): f32 {
  let sum = dot(problem.denseWeights, problem.dense + usize(row) * problem.denseBytes, problem.denseBytes);
  const weights = problem.sparseWeights;
  const columns = problem.columns;
  const values = problem.values;
  const end = 4 * load<u32>(problem.starts + 4 * row, 4);
  for (let at = 4 * load<u32>(problem.starts + 4 * row); at < end; at += 4) {
    sum += load<f32>(weights + 4 * load<u32>(columns + at)) * load<f32>(values + at);
  }
  return sum;
}

/** w += scale x */
export function addRow(problem: Problem, row: u32, scale: f32): void {
  addScaled(problem.denseWeights, problem.dense + usize(row) * problem.denseBytes, scale, problem.denseBytes);
  const weights = problem.sparseWeights;
  const columns = problem.columns;
  const values = problem.values;
  const end = 4 * load<u32>(problem.starts + 4 * row, 4);
  for (let at = 4 * load<u32>(problem.starts + 4 * row); at < end; at += 4) {
    const weight = weights + 4 * load<u32>(columns + at);
    store<f32>(weight, load<f32>(weight) + scale * load<f32>(values + at));
  }
}
