import type { WordVectors } from "../word-vectors.js";

/** Word vectors as plain data, which can be sent to a worker. */
export interface VectorTable {
  words: string[];
  dimensions: number;
  /** A row of `dimensions` numbers for each word. */
  values: Float32Array;
}

/** Of a word that is listed twice, the first row counts. */
export function wordVectors({ words, dimensions, values }: VectorTable): WordVectors {
  const rows = new Map<string, number>();
  for (let row = words.length - 1; row >= 0; row--) rows.set(words[row], row);
  return {
    size: words.length,
    dimensions,
    indexOf: (word) => rows.get(word) ?? -1,
    word: (row) => words[row],
    vector: (row) => values.subarray(row * dimensions, (row + 1) * dimensions),
  };
}
