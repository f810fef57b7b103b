// Context vectors: a weighted sum is built in floats, then stored as a row like any other.

import { DIMENSIONS, dotAt, loadFour, rowAt, Space } from "./space";

function addFour(sum: v128, at: usize, weight: v128): v128 {
  return f32x4.add(sum, f32x4.mul(f32x4.convert_i32x4_s(loadFour(at)), weight));
}

/** Adds the first `count` terms, 20 dimensions at a time so that the sums stay in registers. */
export function blendAdd(space: Space, count: u32): void {
  const termRows = space.termRows.address(0);
  const termWeights = space.termWeights.address(0);
  for (let i: usize = 0; i < DIMENSIONS; i += 20) {
    const blend = space.blend + i * 4;
    const columns = space.rows + i;
    let sum0 = v128.load(blend, 0);
    let sum1 = v128.load(blend, 16);
    let sum2 = v128.load(blend, 32);
    let sum3 = v128.load(blend, 48);
    let sum4 = v128.load(blend, 64);
    for (let term: usize = 0; term < <usize>count * 4; term += 4) {
      const source = columns + <usize>load<u32>(termRows + term) * DIMENSIONS;
      const weight = v128.load32_splat(termWeights + term);
      sum0 = addFour(sum0, source, weight);
      sum1 = addFour(sum1, source + 4, weight);
      sum2 = addFour(sum2, source + 8, weight);
      sum3 = addFour(sum3, source + 12, weight);
      sum4 = addFour(sum4, source + 16, weight);
    }
    v128.store(blend, sum0, 0);
    v128.store(blend, sum1, 16);
    v128.store(blend, sum2, 32);
    v128.store(blend, sum3, 48);
    v128.store(blend, sum4, 64);
  }
}

/** Adds the product of a square matrix, whose rows start at `matrix`, with a row. */
export function blendProject(space: Space, matrix: u32, row: u32, weight: f32): void {
  const source = rowAt(space, row);
  const first = rowAt(space, matrix);
  for (let i: usize = 0; i < DIMENSIONS; i++) {
    const sum = space.blend + i * 4;
    store<f32>(sum, load<f32>(sum) + weight * <f32>dotAt(first + i * DIMENSIONS, source));
  }
}

/** Stores the sum's direction in a row, at the given length, and clears the sum. Returns the length that it had. */
export function blendStore(space: Space, row: u32, length: f32): f32 {
  const target = rowAt(space, row);
  const blend = space.blend;
  let squares = f32x4.splat(0);
  for (let i: usize = 0; i < DIMENSIONS; i += 4) {
    const part = v128.load(blend + i * 4);
    squares = f32x4.add(squares, f32x4.mul(part, part));
  }
  squares = f32x4.add(squares, v128.shuffle<f32>(squares, squares, 2, 3, 0, 1));
  const found = sqrt<f32>(f32x4.extract_lane(squares, 0) + f32x4.extract_lane(squares, 1));

  const factor = f32x4.splat(found > 0 ? length / found : 0);
  for (let i: usize = 0; i < DIMENSIONS; i += 4) {
    const whole = i32x4.trunc_sat_f32x4_s(f32x4.nearest(f32x4.mul(v128.load(blend + i * 4), factor)));
    const halves = i16x8.narrow_i32x4_s(whole, whole);
    v128.store32_lane(target + i, i8x16.narrow_i16x8_s(halves, halves), 0);
    v128.store(blend + i * 4, f32x4.splat(0));
  }
  return found;
}
