// Double-precision exp and ln, good to about 1e-13. AssemblyScript's own would add 4 KB of tables.

const LN2: f64 = 0.6931471805599453;
const MANTISSA_BITS = 52;
const EXPONENT_BIAS = 1023;

/** For x up to 709. What would be subnormal is 0. */
export function exp(x: f64): f64 {
  if (!(x > -708)) return 0;
  const exponent = nearest(x * (1 / LN2));
  const rest = x - exponent * LN2;
  let series: f64 = 1.0 / 362880 + rest * (1.0 / 3628800);
  series = 1.0 / 5040 + rest * (1.0 / 40320 + rest * series);
  series = 1.0 / 120 + rest * (1.0 / 720 + rest * series);
  series = 1.0 / 6 + rest * (1.0 / 24 + rest * series);
  series = 1 + rest * (1 + rest * (0.5 + rest * series));
  return series * reinterpret<f64>((<i64>exponent + EXPONENT_BIAS) << MANTISSA_BITS);
}

/** For a positive x that is not subnormal. */
export function ln(x: f64): f64 {
  const bits = reinterpret<i64>(x);
  // Splits x into 2^exponent and a mantissa from the root of 1/2 to the root of 2.
  const exponent = (bits - reinterpret<i64>(0.7071067811865476)) >> MANTISSA_BITS;
  const mantissa = reinterpret<f64>(bits - (exponent << MANTISSA_BITS));
  // ln m = 2 atanh((m - 1) / (m + 1))
  const ratio = (mantissa - 1) / (mantissa + 1);
  const square = ratio * ratio;
  let series: f64 = 1.0 / 11 + square * (1.0 / 13 + square * (1.0 / 15));
  series = 1.0 / 7 + square * (1.0 / 9 + square * series);
  series = 1 + square * (1.0 / 3 + square * (1.0 / 5 + square * series));
  return <f64>exponent * LN2 + 2 * ratio * series;
}
