// Squared Euclidean distances between vectors. Cosine distance is half of that between unit vectors.

import { Lanes, VECTOR_BYTES } from "../lanes";
import { List } from "../list";

@unmanaged
export class Vectors {
  values: usize;
  /** Bytes from one vector to the next, which is padded with zeros to whole SIMD vectors. */
  stride: i32;
  /** The vector being taken in, and the point that becomes the origin, padded likewise. */
  incoming: List<f64>;
  centre: List<f64>;
  /** One number. A distance is this times the root of a square, or for cosine times the square itself. */
  scale: List<f64>;
  cosine: i32;
  /** Whether the values are 16-bit whole numbers, and not 32-bit floats. */
  whole: i32;
}

/** The squared distance of the incoming vector from the centre. */
export function measureIncoming(vectors: Vectors): f64 {
  let sum = f64x2.splat(0);
  for (let at = 0; at < vectors.stride >> 2; at += 2) {
    const offset = f64x2.sub(v128.load(vectors.incoming.address(at)), v128.load(vectors.centre.address(at)));
    sum = f64x2.add(sum, f64x2.mul(offset, offset));
  }
  return f64x2.extract_lane(sum, 0) + f64x2.extract_lane(sum, 1);
}

/** Stores the incoming vector, centred and scaled, in 32 bits. */
export function storeIncoming(vectors: Vectors, index: i32, scale: f64): void {
  const out = vectors.values + index * vectors.stride;
  for (let at = 0; at < vectors.stride >> 2; at += 2) {
    const offset = f64x2.sub(v128.load(vectors.incoming.address(at)), v128.load(vectors.centre.address(at)));
    const floats = f32x4.demote_f64x2_zero(f64x2.mul(offset, f64x2.splat(scale)));
    // Adding 0 turns -0 into 0, so that equal vectors have equal bytes.
    v128.store64_lane(out + at * 4, f32x4.add(floats, f32x4.splat(0)), 0);
  }
}

/** 30 bits, which JavaScript holds without boxing. */
export function hashVector(vectors: Vectors, index: i32): i32 {
  const values = vectors.values + index * vectors.stride;
  let hash: u64 = 0;
  for (let at = 0; at < vectors.stride; at += 8)
    hash = (rotl<u64>(hash, 29) ^ load<u64>(values + at)) * 0x9e3779b97f4a7c15;
  return <i32>(hash >> 34);
}

export function equalVectors(vectors: Vectors, index: i32, other: i32): bool {
  const stride = vectors.stride;
  return memory.compare(vectors.values + index * stride, vectors.values + other * stride, stride) == 0;
}

/** Four values of a vector, from a dimension on. */
export function loadFloats(vectors: Vectors, index: i32, dimension: i32): v128 {
  const values = vectors.values + index * vectors.stride;
  return vectors.whole
    ? f32x4.convert_i32x4_s(v128.load16x4_s(values + dimension * 2))
    : v128.load(values + dimension * 4);
}

/** Overwrites the first dimensions of a vector. */
export function storeFloats(vectors: Vectors, index: i32, floats: List<f32>, count: i32): void {
  const values = vectors.values + index * vectors.stride;
  for (let at = 0; at < count; at++) {
    if (vectors.whole) store<i16>(values + at * 2, <i16>nearest(floats[at]));
    else store<f32>(values + at * 4, floats[at]);
  }
}

/** T is f32, or i16 for whole numbers, of which a vector holds twice as many. */
function addSquare<T>(total: v128, a: v128, b: v128): v128 {
  const difference = v128.sub<T>(a, b);
  if (isFloat<T>()) return Lanes.addProduct(total, difference, difference);
  return i32x4.add(total, i32x4.dot_i16x8_s(difference, difference));
}

function asFloats<T>(lanes: v128): v128 {
  return isFloat<T>() ? lanes : f32x4.convert_i32x4_s(lanes);
}

/** Two rows against four columns, so that each load serves several sums. */
function measureCorner<T>(
  vectors: Vectors,
  rows: List<i32>,
  columns: List<i32>,
  out: usize,
  outStride: usize,
): void {
  const values = vectors.values;
  const stride = vectors.stride;
  const upperRow = values + rows[0] * stride;
  const lowerRow = values + rows[1] * stride;
  const column0 = values + columns[0] * stride;
  const column1 = values + columns[1] * stride;
  const column2 = values + columns[2] * stride;
  const column3 = values + columns[3] * stride;
  let upper0 = f32x4.splat(0);
  let upper1 = upper0;
  let upper2 = upper0;
  let upper3 = upper0;
  let lower0 = upper0;
  let lower1 = upper0;
  let lower2 = upper0;
  let lower3 = upper0;
  let at = 0;
  do {
    const upper = v128.load(upperRow + at);
    const lower = v128.load(lowerRow + at);
    let column = v128.load(column0 + at);
    upper0 = addSquare<T>(upper0, upper, column);
    lower0 = addSquare<T>(lower0, lower, column);
    column = v128.load(column1 + at);
    upper1 = addSquare<T>(upper1, upper, column);
    lower1 = addSquare<T>(lower1, lower, column);
    column = v128.load(column2 + at);
    upper2 = addSquare<T>(upper2, upper, column);
    lower2 = addSquare<T>(lower2, lower, column);
    column = v128.load(column3 + at);
    upper3 = addSquare<T>(upper3, upper, column);
    lower3 = addSquare<T>(lower3, lower, column);
    at += VECTOR_BYTES;
  } while (at < stride);
  v128.store(
    out,
    Lanes.sums(asFloats<T>(upper0), asFloats<T>(upper1), asFloats<T>(upper2), asFloats<T>(upper3)),
  );
  v128.store(
    out + outStride,
    Lanes.sums(asFloats<T>(lower0), asFloats<T>(lower1), asFloats<T>(lower2), asFloats<T>(lower3)),
  );
}

function measureRow<T>(vectors: Vectors, row: i32, columns: List<i32>): v128 {
  const values = vectors.values;
  const stride = vectors.stride;
  const own = values + row * stride;
  const column0 = values + columns[0] * stride;
  const column1 = values + columns[1] * stride;
  const column2 = values + columns[2] * stride;
  const column3 = values + columns[3] * stride;
  let sum0 = f32x4.splat(0);
  let sum1 = sum0;
  let sum2 = sum0;
  let sum3 = sum0;
  let at = 0;
  do {
    const lanes = v128.load(own + at);
    sum0 = addSquare<T>(sum0, lanes, v128.load(column0 + at));
    sum1 = addSquare<T>(sum1, lanes, v128.load(column1 + at));
    sum2 = addSquare<T>(sum2, lanes, v128.load(column2 + at));
    sum3 = addSquare<T>(sum3, lanes, v128.load(column3 + at));
    at += VECTOR_BYTES;
  } while (at < stride);
  return Lanes.sums(asFloats<T>(sum0), asFloats<T>(sum1), asFloats<T>(sum2), asFloats<T>(sum3));
}

/** The squared distances from one vector to four listed ones. */
export function measureFour(vectors: Vectors, row: i32, columns: List<i32>): v128 {
  return vectors.whole ? measureRow<i16>(vectors, row, columns) : measureRow<f32>(vectors, row, columns);
}

/** The distance from one row of `measureBlock`'s output to the next. */
export function blockWidth(columnCount: i32): i32 {
  return (columnCount + 3) & ~3;
}

/**
 * Writes the squared distance from each listed row vector to each listed column vector. It rounds the rows up
 * to two and the columns to four, so both lists must go on with valid indices, and `out` must have room.
 */
export function measureBlock(
  vectors: Vectors,
  rows: List<i32>,
  rowCount: i32,
  columns: List<i32>,
  columnCount: i32,
  out: List<f32>,
): void {
  const width = blockWidth(columnCount);
  for (let column = 0; column < columnCount; column += 4) {
    for (let row = 0; row < rowCount; row += 2) {
      const corner = out.address(row * width + column);
      if (vectors.whole) measureCorner<i16>(vectors, rows.from(row), columns.from(column), corner, width * 4);
      else measureCorner<f32>(vectors, rows.from(row), columns.from(column), corner, width * 4);
    }
  }
}
