import { List } from "./list";

export const VECTOR_BYTES = 16;

/** Operations across the four lanes of a vector. */
// eslint-disable-next-line @typescript-eslint/no-extraneous-class -- TypeScript's syntax allows @inline only on methods
export class Lanes {
  /** The values at the four indices that are stored at `indices`. */
  @inline
  static gather(values: List<f32>, indices: usize): v128 {
    let lanes = v128.load32_zero(values.address(load<i32>(indices)));
    lanes = v128.load32_lane(values.address(load<i32>(indices, 4)), lanes, 1);
    lanes = v128.load32_lane(values.address(load<i32>(indices, 8)), lanes, 2);
    return v128.load32_lane(values.address(load<i32>(indices, 12)), lanes, 3);
  }

  @inline
  static sum(lanes: v128): f32 {
    const halves = f32x4.add(lanes, Lanes.highHalves(lanes, lanes));
    return f32x4.extract_lane(halves, 0) + f32x4.extract_lane(halves, 1);
  }

  /** [sum of a, sum of b, sum of c, sum of d] */
  @inline
  static sums(a: v128, b: v128, c: v128, d: v128): v128 {
    const ab = f32x4.add(Lanes.zipLow(a, b), Lanes.zipHigh(a, b));
    const cd = f32x4.add(Lanes.zipLow(c, d), Lanes.zipHigh(c, d));
    return f32x4.add(Lanes.lowHalves(ab, cd), Lanes.highHalves(ab, cd));
  }

  /** [a0 b0 a1 b1] */
  @inline
  static zipLow(a: v128, b: v128): v128 {
    return v128.shuffle<f32>(a, b, 0, 4, 1, 5);
  }

  /** [a2 b2 a3 b3] */
  @inline
  static zipHigh(a: v128, b: v128): v128 {
    return v128.shuffle<f32>(a, b, 2, 6, 3, 7);
  }

  /** [a0 a1 b0 b1] */
  @inline
  static lowHalves(a: v128, b: v128): v128 {
    return v128.shuffle<f64>(a, b, 0, 2);
  }

  /** [a2 a3 b2 b3] */
  @inline
  static highHalves(a: v128, b: v128): v128 {
    return v128.shuffle<f64>(a, b, 1, 3);
  }

  /** value (1 + linear x + quadratic x^2), with the 1 kept out of the polynomial so that small terms survive. */
  @inline
  static corrected(value: v128, x: v128, linear: v128, quadratic: v128): v128 {
    return Lanes.addProduct(value, f32x4.mul(value, x), Lanes.addProduct(linear, quadratic, x));
  }

  /** total + a b, rounded twice: a fused form would give other bits on other machines. */
  @inline
  static addProduct(total: v128, a: v128, b: v128): v128 {
    return f32x4.add(total, f32x4.mul(a, b));
  }
}
