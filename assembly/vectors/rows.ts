import { Lanes } from "../lanes";

// A row is 32-bit floats, padded with zeros to a multiple of STEP bytes: two vectors of four lanes.
export const STEP: usize = 32;

export function dot(left: usize, right: usize, bytes: usize): f32 {
  // Two sums, so that one addition need not wait for the other.
  let low = f32x4.splat(0);
  let high = low;
  for (const end = left + bytes; left < end; left += STEP, right += STEP) {
    low = Lanes.addProduct(low, v128.load(left), v128.load(right));
    high = Lanes.addProduct(high, v128.load(left, 16), v128.load(right, 16));
  }
  return Lanes.sum(f32x4.add(low, high));
}

/** `target += scale * source` */
export function addScaled(target: usize, source: usize, scale: f32, bytes: usize): void {
  const scales = f32x4.splat(scale);
  for (const end = target + bytes; target < end; target += STEP, source += STEP) {
    v128.store(target, Lanes.addProduct(v128.load(target), scales, v128.load(source)));
    v128.store(target, Lanes.addProduct(v128.load(target, 16), scales, v128.load(source, 16)), 16);
  }
}
