// Context vectors: a weighted sum is built in floats, then stored as a row like any other.

import { DIMENSIONS, dotAt, loadFour, rowAt, Space } from "./space";

export function blendAdd(space: Space, row: u32, weight: f32): void {
  const source = rowAt(space, row);
  const blend = space.blend;
  const factor = f32x4.splat(weight);
  for (let i: usize = 0; i < DIMENSIONS; i += 4) {
    const scaled = f32x4.mul(f32x4.convert_i32x4_s(loadFour(source + i)), factor);
    v128.store(blend + i * 4, f32x4.add(v128.load(blend + i * 4), scaled));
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
