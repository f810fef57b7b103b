// Counts are multiples of 16.

export function widenBytes(bytes: usize, floats: usize, count: usize): void {
  for (const end = bytes + count; bytes < end; bytes += 8, floats += 32) {
    const halves = v128.load8x8_s(bytes);
    v128.store(floats, f32x4.convert_i32x4_s(i32x4.extend_low_i16x8_s(halves)));
    v128.store(floats, f32x4.convert_i32x4_s(i32x4.extend_high_i16x8_s(halves)), 16);
  }
}

export function rectify(floats: usize, count: usize): void {
  for (const end = floats + 4 * count; floats < end; floats += 16)
    v128.store(floats, f32x4.pmax(f32x4.splat(0), v128.load(floats)));
}
