/** The kernels of assembly/vectors step through a row two SIMD vectors at a time. */
const STEP_FLOATS = 8;

/** How many floats a row of so many columns takes in WebAssembly memory. */
export function paddedLength(columns: number): number {
  return Math.ceil(columns / STEP_FLOATS) * STEP_FLOATS;
}
