// Lower bounds on many squared distances at once, from the integer matrix kernel:
//
//   |q - w|² = |q|² + |w|² - 2 q·w  >=  trust (|q|² + |w|²) - 2 (the quantised product)
//
// Rounding moves a vector by a small part of its length, and `trust` is 1 less those parts. Both sides are measured
// from the mean of the columns, which keeps the lengths short.

import { multiply } from "../matrix/multiply";
import { paddedWidth, quantiseRows, ROUNDER } from "../matrix/rows";
import { packWeights, Weights } from "../matrix/weights";
import { Lanes } from "../lanes";
import { List } from "../list";
import { loadFloats, Vectors } from "./vectors";

/** The rows that are multiplied at a time. */
export const BATCH_ROWS = 32;
const ROW_LEVELS = 4095;
/** Covers the rounding of 32-bit sums, here and in the exact distances. */
const FLOAT_ERROR: f32 = 1e-3;
/** A vector with no larger value counts as zero. */
export const NEGLIGIBLE: f32 = 1e-30;

/** Listed vectors against each other. Mirrors `Screen` in src/wasm/solver/screen.ts. */
@unmanaged
export class Screen {
  vectors: Vectors;
  /** The columns. Its inputs are the dimensions that are screened. */
  weights: Weights;
  centre: List<f32>;
  /** By column, on the way to `weights`. */
  values: List<i16>;
  scales: List<f32>;
  biases: List<f32>;
  /** One number. */
  trust: List<f32>;
  /** By row of a batch. */
  floats: List<f32>;
  quantised: usize;
  /** Half the bound on a squared distance is the row's term less its product with the column. */
  rowTerms: List<f32>;
  products: List<f32>;
}

/** Sets the centre to the mean of the listed vectors. */
export function findMean(screen: Screen, items: List<i32>, count: i32): void {
  const centre = screen.centre;
  const width = <i32>screen.weights.inputs;
  const share = f32x4.splat(1 / <f32>count);
  memory.fill(centre.address(0), 0, width * 4);
  for (let index = 0; index < count; index++) {
    for (let at = 0; at < width; at += 4) {
      const lanes = loadFloats(screen.vectors, items[index], at);
      v128.store(centre.address(at), Lanes.addProduct(v128.load(centre.address(at)), lanes, share));
    }
  }
}

/** Writes a vector less the centre, and returns its squared length. */
function storeCentred(screen: Screen, item: i32, out: List<f32>): f32 {
  const vectors = screen.vectors;
  const centre = screen.centre;
  const width = <i32>screen.weights.inputs;
  let squares = f32x4.splat(0);
  for (let at = 0; at < width; at += 4) {
    const lanes = f32x4.sub(loadFloats(vectors, item, at), v128.load(centre.address(at)));
    v128.store(out.address(at), lanes);
    squares = Lanes.addProduct(squares, lanes, lanes);
  }
  return Lanes.sum(squares);
}

export function packColumns(screen: Screen, items: List<i32>, count: i32): void {
  const width = <i32>screen.weights.inputs;
  const floats = screen.floats;
  const levels = <f32>min(i32.MAX_VALUE / ROW_LEVELS / width, ROW_LEVELS);
  const rounder = f32x4.splat(ROUNDER);
  // The most that rounding moves one value, as a part of its vector's length.
  let columnError: f32 = 0;
  findMean(screen, items, count);
  for (let column = 0; column < count; column++) {
    const square = storeCentred(screen, items[column], floats);
    let lanes = f32x4.splat(NEGLIGIBLE);
    for (let at = 0; at < width; at += 4) lanes = f32x4.pmax(lanes, f32x4.abs(v128.load(floats.address(at))));
    lanes = f32x4.pmax(lanes, Lanes.highHalves(lanes, lanes));
    const scale = max(f32x4.extract_lane(lanes, 0), f32x4.extract_lane(lanes, 1)) / levels;
    const inverse = f32x4.splat(1 / scale);
    const values = screen.values.from(column * width);
    for (let at = 0; at < width; at += 4) {
      const whole = i32x4.sub(Lanes.addProduct(rounder, v128.load(floats.address(at)), inverse), rounder);
      v128.store64_lane(values.address(at), i16x8.narrow_i32x4_s(whole, whole), 0);
    }
    screen.scales[column] = scale;
    screen.biases[column] = square;
    if (square > NEGLIGIBLE) columnError = max(columnError, (0.5 * scale) / sqrt(square));
  }
  const trust: f32 = 1 - FLOAT_ERROR - sqrt(<f32>width) * (columnError + 0.5 / <f32>ROW_LEVELS);
  screen.trust[0] = trust;
  for (let column = 0; column < count; column++) screen.biases[column] *= -0.5 * trust;
  screen.weights.outputs = count;
  packWeights(screen.weights, screen.values.address(0), screen.scales.address(0), screen.biases.address(0));
}

/** Fills in the terms and products of up to a batch of rows. */
export function multiplyRows(screen: Screen, items: List<i32>, count: i32): void {
  const width = screen.weights.inputs;
  for (let row = 0; row < count; row++) {
    const square = storeCentred(screen, items[row], screen.floats.from(row * <i32>paddedWidth(width)));
    screen.rowTerms[row] = 0.5 * screen.trust[0] * square - NEGLIGIBLE;
  }
  quantiseRows(screen.floats.address(0), count, width, screen.quantised);
  multiply(screen.quantised, count, screen.weights, screen.products.address(0));
}

export function productsOf(screen: Screen, row: i32): List<f32> {
  return screen.products.from(row * <i32>paddedWidth(screen.weights.outputs));
}
