// Math.exp and Math.log give different last digits on different engines. These two use only operations
// that IEEE 754 defines exactly, in a fixed order, and are within a few units in the last place.

const bits = /* @__PURE__ */ new DataView(/* @__PURE__ */ new ArrayBuffer(8));
const EXPONENT_BIAS = 1023;
const SMALLEST_NORMAL = 2.2250738585072014e-308;

// ln 2 in two parts. The first ends in zero bits, so its product with an exponent is exact.
const LN2_HIGH = 0.6931471803691238;
const LN2_LOW = 1.9082149292705877e-10;

/** A division takes many times as long as a product. */
const INVERSES = /* @__PURE__ */ new Float64Array(22).map((_, at) => 1 / at);

function powerOfTwo(exponent: number): number {
  bits.setUint32(0, (exponent + EXPONENT_BIAS) << 20);
  bits.setUint32(4, 0);
  return bits.getFloat64(0);
}

/** e to the power x, with the same bits on every engine. */
export function exp(x: number): number {
  if (x < -746) return 0;
  if (x > 710) return Infinity;
  const exponent = Math.round(x * Math.LOG2E);
  const rest = x - exponent * LN2_HIGH - exponent * LN2_LOW;
  let series = 1;
  for (let term = 13; term > 0; term--) series = 1 + series * (rest * INVERSES[term]);
  // Two factors, since 2^exponent alone can overflow or be subnormal.
  const half = exponent >> 1;
  return series * powerOfTwo(half) * powerOfTwo(exponent - half);
}

/** The natural logarithm, with the same bits on every engine. */
export function ln(x: number): number {
  if (x === 0) return -Infinity;
  if (!(x > 0)) return NaN;
  if (x === Infinity) return x;
  if (x < SMALLEST_NORMAL) return ln(x * powerOfTwo(64)) - 64 * Math.LN2;

  bits.setFloat64(0, x);
  const high = bits.getUint32(0);
  let exponent = (high >>> 20) - EXPONENT_BIAS;
  bits.setUint32(0, (high & 0xfffff) | (EXPONENT_BIAS << 20));
  let mantissa = bits.getFloat64(0);
  if (mantissa > Math.SQRT2) {
    mantissa /= 2;
    exponent++;
  }
  // ln m = 2 atanh((m - 1) / (m + 1))
  const ratio = (mantissa - 1) / (mantissa + 1);
  const square = ratio * ratio;
  let series = 0;
  for (let odd = 21; odd > 0; odd -= 2) series = INVERSES[odd] + series * square;
  return exponent * LN2_HIGH + (2 * ratio * series + exponent * LN2_LOW);
}

/** Probabilities in proportion to e to the power of each score. */
export function softmax(scores: ArrayLike<number>): Float64Array {
  return softmaxInPlace(new Float64Array(scores));
}

export function softmaxInPlace(values: Float64Array): Float64Array {
  let highest = -Infinity;
  for (let i = 0; i < values.length; i++) highest = Math.max(highest, values[i]);
  let total = 0;
  for (let i = 0; i < values.length; i++) total += values[i] = exp(values[i] - highest);
  for (let i = 0; i < values.length; i++) values[i] /= total;
  return values;
}
