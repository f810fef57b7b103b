/* eslint-disable @typescript-eslint/no-extraneous-class -- only a method can be marked for inlining */

export class Lanes {
  @inline
  static sum(lanes: v128): f32 {
    const halves = f32x4.add(lanes, v128.shuffle<f64>(lanes, lanes, 1, 3));
    return f32x4.extract_lane(halves, 0) + f32x4.extract_lane(halves, 1);
  }

  @inline
  static sums(a: v128, b: v128, c: v128, d: v128): v128 {
    const ab = f32x4.add(v128.shuffle<f32>(a, b, 0, 4, 1, 5), v128.shuffle<f32>(a, b, 2, 6, 3, 7));
    const cd = f32x4.add(v128.shuffle<f32>(c, d, 0, 4, 1, 5), v128.shuffle<f32>(c, d, 2, 6, 3, 7));
    return f32x4.add(v128.shuffle<f64>(ab, cd, 0, 2), v128.shuffle<f64>(ab, cd, 1, 3));
  }

  @inline
  static addProduct(total: v128, a: v128, b: v128): v128 {
    return f32x4.add(total, f32x4.mul(a, b));
  }
}
