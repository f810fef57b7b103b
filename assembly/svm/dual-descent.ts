// Minimises  ½ w·w + C Σ max(0, 1 - y w·x)²  through its dual,
//
//   minimise over α ≥ 0   ½ αᵀ(Q + D)α - Σ α,   with Q[i][j] = y[i] y[j] x[i]·x[j],  D = I / 2C,  w = Σ α y x
//
// one α at a time: Hsieh, Chang, Lin, Keerthi and Sundararajan (2008), "A Dual Coordinate Descent Method
// for Large-scale Linear SVM".

import { randomBelow } from "../vectors/random";
import { addRow, Problem, score } from "./problem";

/** What a pass leaves for the next. src/wasm/svm.ts reads and resets these fields. */
@unmanaged
class Progress {
  /** How many rows, at the front of `order`, are still visited. */
  active: f64;
  /** The extremes of the projected gradient. Both are 0 at the optimum. */
  highest: f64;
  lowest: f64;
}

function swap(order: usize, first: u32, second: u32): void {
  const row = load<u32>(order + 4 * first);
  store<u32>(order + 4 * first, load<u32>(order + 4 * second));
  store<u32>(order + 4 * second, row);
}

/** Visits the active rows in random order, and sets aside those that lie well outside the margin. */
export function svmPass(problem: Problem, progress: Progress, diagonal: f32): void {
  const setAsideAbove = progress.highest > 0 ? f32(progress.highest) : f32.MAX_VALUE;
  let active = u32(progress.active);
  let highest: f32 = 0;
  let lowest: f32 = 0;
  let visited: u32 = 0;
  while (visited < active) {
    swap(problem.order, visited, visited + randomBelow(problem.random, active - visited));
    const row = load<u32>(problem.order + 4 * visited);
    const sign = load<f32>(problem.signs + 4 * row);
    const dual = load<f32>(problem.duals + 4 * row);
    const gradient = sign * score(problem, row) - 1 + diagonal * dual;
    if (dual == 0 && gradient > setAsideAbove) {
      swap(problem.order, visited, --active);
      continue;
    }
    visited++;
    if (dual == 0 && gradient >= 0) continue;

    highest = max(highest, gradient);
    lowest = min(lowest, gradient);
    const updated = max<f32>(0, dual - gradient / (load<f32>(problem.squaredNorms + 4 * row) + diagonal));
    store<f32>(problem.duals + 4 * row, updated);
    addRow(problem, row, (updated - dual) * sign);
  }
  progress.active = active;
  progress.highest = highest;
  progress.lowest = lowest;
}
