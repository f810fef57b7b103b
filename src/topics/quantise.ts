const LARGEST_BYTE = 127;

/** Rounds values to signed bytes at the start of `bytes`, and returns the scale that brings them back. */
export function quantise(values: Float32Array, bytes: Int8Array): number {
  let largest = 0;
  for (let i = 0; i < values.length; i++) largest = Math.max(largest, Math.abs(values[i]));
  const scale = Math.fround(largest / LARGEST_BYTE);
  for (let i = 0; i < values.length; i++) bytes[i] = scale > 0 ? Math.round(values[i] / scale) : 0;
  return scale;
}
