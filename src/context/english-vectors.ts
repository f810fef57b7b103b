import { type DataOptions, loadData } from "../packs/load.js";
import { readPack } from "../packs/pack.js";
import { openStringTable } from "../packs/string-table.js";
import type { WordVectors } from "./word-vectors.js";

export const ENGLISH_VECTORS_FILE = "english-vectors.pack";

export const ENGLISH_VECTORS_FORMAT = {
  kind: "English vectors",
  version: 1,
  sections: { words: Uint8Array, values: Int8Array },
};

export const DIMENSIONS = 100;
/** So that a row fits 16 bits, with one value left over for "no word". */
export const MAX_WORDS = 0xffff;
/** The length of a stored vector, before its components were rounded to whole numbers. */
export const WORD_VECTOR_LENGTH = 48;

/** GloVe, moved toward WordNet, whitened and of unit length. Words are in lower case, the most frequent first. */
export interface EnglishVectors extends WordVectors {
  /** The rows as they are stored. */
  readonly values: Int8Array;
}

function openEnglishVectors(bytes: Uint8Array): EnglishVectors {
  const { sections } = readPack(ENGLISH_VECTORS_FORMAT, bytes, ENGLISH_VECTORS_FILE);
  const { values } = sections;
  const words = openStringTable(sections.words, ENGLISH_VECTORS_FILE);
  return {
    size: words.size,
    dimensions: DIMENSIONS,
    values,
    indexOf: words.indexOf,
    word: words.at,
    vector(row: number): Float32Array {
      const vector = new Float32Array(DIMENSIONS);
      for (let i = 0; i < DIMENSIONS; i++) vector[i] = values[row * DIMENSIONS + i] / WORD_VECTOR_LENGTH;
      return vector;
    },
  };
}

export async function loadEnglishVectors(options: DataOptions = {}): Promise<EnglishVectors> {
  const packaged = (): URL => new URL("../../data/english-vectors.pack", import.meta.url);
  return openEnglishVectors(await loadData(ENGLISH_VECTORS_FILE, packaged, options));
}
