// The records that src/wasm/solver writes. A hypothesis is one candidate of one item.

import { List } from "../list";

// The SIMD passes multiply three 32-bit factors: mass, context kernel and sense kernel. Each is stored times
// 2^20 and cut to zero under 2^-60, so that no product is subnormal, which would be slow.
export const FACTOR_BITS = 20;
export const FACTOR_SCALE: f64 = 1048576;
export const PRODUCT_SCALE: f64 = FACTOR_SCALE * FACTOR_SCALE * FACTOR_SCALE;
const SMALLEST_FACTOR: f64 = FACTOR_SCALE / PRODUCT_SCALE;
/** A scaled density under this may have lost digits to those cuts, and is worked out again in logarithms. */
export const UNDERFLOW_DENSITY: f64 = 1073741824;

/** The problem, and the parameters being fitted. */
@unmanaged
export class Model {
  itemCount: i32;
  /** By item, with an end mark. */
  firstHypothesis: List<i32>;
  /** By item, with an end mark. Each link is listed from both ends. */
  firstLink: List<i32>;
  /** By item: w, over the largest w. */
  weight: List<f64>;
  /** By item: 1 / Z, scaled; 0 for an item that the SIMD passes leave out. */
  inverseDensity: List<f64>;
  /** By item: what its probabilities were last divided by. */
  total: List<f64>;

  /** By link: the item at its other end, in rising order. */
  linkItem: List<i32>;
  linkDistance: List<f64>;
  /** By link: where its block of `senseDistance` starts. The lower item's candidates are the rows. */
  linkBlock: List<i32>;
  senseDistance: List<f32>;

  prior: List<f64>;
  /** By hypothesis: pi. */
  probability: List<f64>;
  /** By hypothesis: the sum of R over the pairs that it is in, from either side. */
  responsibility: List<f64>;
  /** By hypothesis, and one more that stays zero for padding: w pi, scaled. */
  mass: List<f32>;
  /** Likewise: w pi / Z, scaled. */
  relativeMass: List<f32>;
  /** Likewise: the lanes are A, B, and A with each term times dx^2, and times ds^2. */
  sums: List<v128>;

  scalars: Scalars;
  /** Room for the pairs of any one item. */
  pairs: usize;
}

@unmanaged
export class Scalars {
  /** 1 / (2 h^2) */
  contextRate: f64;
  senseRate: f64;
  priorStrength: f64;
  /** The sums of r d^2 in equations (9) and (10). */
  contextMoment: f64;
  senseMoment: f64;
  /** The sum of w ln Z over the items that the SIMD passes leave out. */
  underflowLogDensity: f64;
  /** The squared distances that `Tiles` stores as 1. */
  contextUnit: f64;
  senseUnit: f64;
  /** The change of rate, in those units, that the next `sumDensities` is to apply to the stored kernel. */
  contextRateChange: f64;
  senseRateChange: f64;
}

/** Columns in a tile: two vectors. */
export const TILE_WIDTH = 8;
export const TILE_BYTES = TILE_WIDTH * 4;

/**
 * One triangle of the symmetric kernel, laid out in the order that it is read. Each item has a strip. The rows
 * are its hypotheses, and the columns those of the linked items whose strips come later. A strip is cut into
 * tiles of 8 columns, the last one padded, and a tile is stored row after row.
 *
 *              item b     item c   item d  padding
 *            [ 0 1 2 3  | 0 1    | 0 1 ] [ 2 . . . . . . . ]
 *   item a 0 [        tile 0           ] [     tile 1      ]
 *          1 [                         ] [                 ]
 */
@unmanaged
export class Tiles {
  stripCount: i32;
  stripItem: List<i32>;
  /** By strip, each with an end mark. */
  firstRow: List<i32>;
  firstColumn: List<i32>;
  firstCell: List<i32>;
  /** By item: its strip, or -1. */
  itemStrip: List<i32>;
  rowHypothesis: List<i32>;
  columnHypothesis: List<i32>;
  /** By column. */
  contextSquare: List<f32>;
  contextKernel: List<f32>;
  /** By cell. */
  senseSquare: List<f32>;
  senseKernel: List<f32>;
  /** By piece, with an end mark. A piece is a run of strips, which any thread may work on. */
  firstStrip: List<i32>;
  /** The slots, each of which holds what is known of a piece until it is finished: its rows, and then its columns. */
  slots: usize;
  slotBytes: usize;
  slotRowBytes: usize;
}

/** A slot has two vectors for each row, and three numbers for each column. */
export const ROW_BYTES = 32;
const COLUMN_BYTES = 12;

export function rowScratch(tiles: Tiles, piece: i32, slot: i32, strip: i32): usize {
  const row = tiles.firstRow[strip] - tiles.firstRow[tiles.firstStrip[piece]];
  return tiles.slots + <usize>slot * tiles.slotBytes + row * ROW_BYTES;
}

export function columnScratch(tiles: Tiles, piece: i32, slot: i32, strip: i32): usize {
  const column = tiles.firstColumn[strip] - tiles.firstColumn[tiles.firstStrip[piece]];
  return tiles.slots + <usize>slot * tiles.slotBytes + tiles.slotRowBytes + column * COLUMN_BYTES;
}

/** A factor as the SIMD passes hold it. */
export function toFactor(scaled: f64): f32 {
  return select<f32>(<f32>scaled, 0, scaled >= SMALLEST_FACTOR);
}
