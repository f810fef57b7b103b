// AdamW (Loshchilov and Hutter 2019).

import { Lanes } from "../lanes";

/** Four arrays of floats of one size. */
@unmanaged
export class Parameters {
  values: usize;
  gradients: usize;
  means: usize;
  squares: usize;
  bytes: usize;
}

const MEAN_SHARE: f32 = 0.1;
const SQUARE_SHARE: f32 = 0.005;
const LEAST_ROOT: f32 = 1e-6;

function moveToward(at: usize, target: v128, share: f32): v128 {
  const last = v128.load(at);
  const next = Lanes.addProduct(last, f32x4.splat(share), f32x4.sub(target, last));
  v128.store(at, next);
  return next;
}

/** Takes a step up the gradients, and clears them. The caller's warm-up stands in for correcting the means' bias. */
export function adamStep(parameters: Parameters, rate: f32, decay: f32): void {
  const kept = f32x4.splat(1 - rate * decay);
  for (let at: usize = 0; at < parameters.bytes; at += 16) {
    // The least root also keeps the means of a unit that is never active from becoming subnormal, which is slow.
    const gradient = f32x4.add(v128.load(parameters.gradients + at), f32x4.splat(LEAST_ROOT * LEAST_ROOT));
    const mean = moveToward(parameters.means + at, gradient, MEAN_SHARE);
    const square = moveToward(parameters.squares + at, f32x4.mul(gradient, gradient), SQUARE_SHARE);
    const step = f32x4.div(mean, f32x4.add(f32x4.sqrt(square), f32x4.splat(LEAST_ROOT)));
    const value = f32x4.mul(v128.load(parameters.values + at), kept);
    v128.store(parameters.values + at, Lanes.addProduct(value, f32x4.splat(rate), step));
    v128.store(parameters.gradients + at, f32x4.splat(0));
  }
}
