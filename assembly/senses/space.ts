import { List } from "../list";

/** The length of every row. The kernels read it as 12 vectors of 8 components and one of 4. */
export const DIMENSIONS: usize = 100;

/** Words, senses and contexts as rows of 8-bit integers, and WordNet's glosses as lists of word rows. */
@unmanaged
export class Space {
  /** i8 by row and dimension. */
  rows: usize;
  /** The rows below this are words, of which the last is all zeros. The synsets follow them. */
  wordCount: i32;
  /** f32 by dimension: the sum that is being built. */
  blend: usize;
  /** The terms that are yet to be added to it. */
  termRows: List<u32>;
  termWeights: List<f32>;
  /** By word: how few glosses hold it, from 0 to 255. */
  rarity: List<u8>;
  /** By synset, into `glossWords`. */
  glossStarts: List<i32>;
  glossWords: List<u16>;
  /** By synset, into `associateSteps`, where each synset is given as the step from the last. */
  associateStarts: List<i32>;
  associateSteps: List<i32>;
  /** Two for each word: its weight in the near context and in the wide one. All 0 between calls. */
  presence: List<f32>;
}

export function rowAt(space: Space, row: u32): usize {
  return space.rows + <usize>row * DIMENSIONS;
}

export function synsetAt(space: Space, synset: i32): usize {
  return rowAt(space, space.wordCount + synset);
}

export function rarityOf(space: Space, word: i32): f32 {
  return <f32>space.rarity[word] / 255;
}

/** The four components at an address, as 32-bit lanes. */
export function loadFour(at: usize): v128 {
  return i32x4.extend_low_i16x8_s(i16x8.extend_low_i8x16_s(v128.load32_zero(at)));
}

/** Exact, since it is all integers. */
export function dotAt(a: usize, b: usize): i32 {
  let sums = i32x4.mul(loadFour(a + 96), loadFour(b + 96));
  for (let at: usize = 0; at < 96; at += 32) {
    const left = a + at;
    const right = b + at;
    sums = i32x4.add(sums, i32x4.dot_i16x8_s(v128.load8x8_s(left, 0), v128.load8x8_s(right, 0)));
    sums = i32x4.add(sums, i32x4.dot_i16x8_s(v128.load8x8_s(left, 8), v128.load8x8_s(right, 8)));
    sums = i32x4.add(sums, i32x4.dot_i16x8_s(v128.load8x8_s(left, 16), v128.load8x8_s(right, 16)));
    sums = i32x4.add(sums, i32x4.dot_i16x8_s(v128.load8x8_s(left, 24), v128.load8x8_s(right, 24)));
  }
  sums = i32x4.add(sums, v128.shuffle<i32>(sums, sums, 2, 3, 0, 1));
  return i32x4.extract_lane(sums, 0) + i32x4.extract_lane(sums, 1);
}

export function spaceDot(space: Space, a: u32, b: u32): i32 {
  return dotAt(rowAt(space, a), rowAt(space, b));
}

/** Writes the first `count` of `termRows` end to end. */
export function gatherRows(space: Space, count: i32, out: usize): void {
  for (let term = 0; term < count; term++, out += DIMENSIONS) {
    const row = rowAt(space, space.termRows[term]);
    for (let at: usize = 0; at < 96; at += 16) v128.store(out + at, v128.load(row + at));
    store<i32>(out, load<i32>(row, 96), 96);
  }
}
