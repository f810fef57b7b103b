// Equation (5), one factor at a time: exp(-rate d^2), for the context or for the sense.

import { Lanes, VECTOR_BYTES } from "../lanes";
import { FACTOR_BITS } from "./model";

const LOG2_E: f64 = 1.4426950408889634;
/** Adding this leaves a number's nearest integer in the low bits of the sum, biased as a scaled factor's exponent. */
const ROUNDER: f32 = 12582912 + 127 + <f32>FACTOR_BITS;
const LOWEST_POWER: f32 = -3 * <f32>FACTOR_BITS;

/** Sets each kernel value to exp(-rate square), scaled, within 2e-7. */
export function evaluateKernel(squares: usize, kernel: usize, count: i32, rate: f64): void {
  const slope = f32x4.splat(<f32>(-rate * LOG2_E));
  const end = <usize>count * 4;
  if (count == 0) return;
  // V8 keeps constants in registers only if the loop is sure to run, hence do-while in the hot loops.
  let at: usize = 0;
  do {
    const power = f32x4.mul(v128.load(squares + at), slope);
    const rounded = f32x4.add(power, f32x4.splat(ROUNDER));
    const rest = f32x4.sub(power, f32x4.sub(rounded, f32x4.splat(ROUNDER)));
    // The minimax polynomial for 2^rest from -1/2 to 1/2.
    let series = Lanes.addProduct(f32x4.splat(0.00967151286), rest, f32x4.splat(0.00132647271));
    series = Lanes.addProduct(f32x4.splat(0.0555073375), rest, series);
    series = Lanes.addProduct(f32x4.splat(0.240222421), rest, series);
    series = Lanes.addProduct(f32x4.splat(0.693146978), rest, series);
    series = Lanes.addProduct(f32x4.splat(1), rest, series);
    const whole = v128.and(i32x4.shl(rounded, 23), f32x4.gt(power, f32x4.splat(LOWEST_POWER)));
    v128.store(kernel + at, f32x4.mul(series, whole));
    at += VECTOR_BYTES;
  } while (at < end);
}

/** Follows a small change of rate without an exp: multiplies by exp(-change square), to second order. */
export function correctKernel(squares: usize, kernel: usize, count: i32, change: f32): void {
  if (count == 0 || change == 0) return;
  const linear = f32x4.splat(-change);
  const quadratic = f32x4.splat(0.5 * change * change);
  const end = <usize>count * 4;
  let at: usize = 0;
  do {
    v128.store(
      kernel + at,
      Lanes.corrected(v128.load(kernel + at), v128.load(squares + at), linear, quadratic),
    );
    at += VECTOR_BYTES;
  } while (at < end);
}
