import { createCosines } from "../../wasm/cosines.js";
import type { WordVectors } from "../word-vectors.js";

export interface NearWord {
  row: number;
  word: string;
  /** The cosine. */
  similarity: number;
}

/** The `count` words nearest to a vector, best first; ties go to the earlier row. A word is nearest to itself. */
export type NearestSearch = (query: ArrayLike<number>, count: number) => NearWord[];

/** The rows of the highest scores, best first. It sorts only when twice `count` have beaten the worst one kept. */
export function highestRows(scores: ArrayLike<number>, count: number): number[] {
  const best = (rows: number[]): number[] =>
    rows.sort((a, b) => scores[b] - scores[a] || a - b).slice(0, count);
  let rows: number[] = [];
  let floor = -Infinity;
  for (let row = 0; row < scores.length; row++) {
    if (scores[row] > floor && rows.push(row) > 2 * count) {
      rows = best(rows);
      floor = scores[rows[count - 1]];
    }
  }
  return best(rows);
}

/** An exact search. It keeps its own copy of the vectors, so make it once for many queries. */
export function createNearestSearch(module: WebAssembly.Module, vectors: WordVectors): NearestSearch {
  const cosinesWith = createCosines(module, vectors);
  return (query, count) => {
    const cosines = cosinesWith(query);
    return highestRows(cosines, count).map((row) => ({
      row,
      word: vectors.word(row),
      similarity: cosines[row],
    }));
  };
}
