// Sparse features by hash, weighted by TF-IDF. Each target word has a vocabulary of its own.

import { ln } from "../numeric/elementary.js";

/** Features of one kind. The group is scaled to the length `weight`, so that no kind drowns another. */
export interface FeatureGroup {
  weight: number;
  /** How much there is of each feature, by hash. */
  amounts: Map<number, number>;
}

export interface Vocabulary {
  /** In rising order. A feature's column is its place here. */
  hashes: Int32Array;
  /** The inverse document frequency of each, in steps of `1 / RARITY_STEPS`. */
  rarities: Uint8Array;
}

export interface SparseRow {
  indices: number[];
  values: number[];
}

const RARITY_STEPS = 16;
/** Past this size, features that were seen only once are left out. They would be most of a model. */
const SMALL_VOCABULARY = 8000;
const FNV_PRIME = 0x01000193;

/** Extends a hash by one character. Thirty bits keep it a small integer in every engine's maps. */
export function hashCharacter(hash: number, code: number): number {
  const mixed = Math.imul(hash ^ code, FNV_PRIME);
  return (mixed ^ (mixed >>> 15)) & 0x3fffffff;
}

export function hashText(hash: number, text: string): number {
  for (let i = 0; i < text.length; i++) hash = hashCharacter(hash, text.charCodeAt(i));
  return hash;
}

export function buildVocabulary(rows: readonly FeatureGroup[][]): Vocabulary {
  const counts = new Map<number, number>();
  for (const { amounts } of rows.flat()) {
    for (const hash of amounts.keys()) counts.set(hash, (counts.get(hash) ?? 0) + 1);
  }
  const least = counts.size > SMALL_VOCABULARY ? 2 : 1;
  const hashes = Int32Array.from(counts.keys())
    .filter((hash) => (counts.get(hash) ?? 0) >= least)
    .sort();
  const rarities = Uint8Array.from(hashes, (hash) => {
    const rarity = 1 + ln((1 + rows.length) / (1 + (counts.get(hash) ?? 0)));
    return Math.max(1, Math.round(RARITY_STEPS * rarity));
  });
  return { hashes, rarities };
}

function columnOf(hashes: Int32Array, hash: number): number {
  let low = 0;
  let high = hashes.length;
  while (low < high) {
    const middle = (low + high) >>> 1;
    if (hashes[middle] < hash) low = middle + 1;
    else high = middle;
  }
  return low < hashes.length && hashes[low] === hash ? low : -1;
}

/** The features that the vocabulary has, as columns and values. */
export function sparseRow(groups: readonly FeatureGroup[], { hashes, rarities }: Vocabulary): SparseRow {
  const row = new Map<number, number>();
  for (const { weight, amounts } of groups) {
    const columns: number[] = [];
    const values: number[] = [];
    let squares = 0;
    for (const [hash, amount] of amounts) {
      const column = columnOf(hashes, hash);
      if (column < 0) continue;
      const value = amount * rarities[column];
      columns.push(column);
      values.push(value);
      squares += value * value;
    }
    const scale = weight / Math.sqrt(squares);
    // Features of two groups can share a hash.
    columns.forEach((column, at) => row.set(column, (row.get(column) ?? 0) + scale * values[at]));
  }
  return { indices: [...row.keys()], values: [...row.values()] };
}
