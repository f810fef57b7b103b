import type { VectorTable } from "../../context/vectors/table.js";
import { InputError, type Place } from "../../errors.js";

export const MAX_DIMENSIONS = 10_000;
const MAX_WORDS = 5_000_000;
/** Words times dimensions: what fits in WebAssembly memory. */
const MAX_VALUES = 500_000_000;

/** Refuses a table of a size that cannot be held. */
export function checkSize(words: number, dimensions: number, place: Place): void {
  if (dimensions < 1 || dimensions > MAX_DIMENSIONS) {
    throw new InputError(
      `not a word vector file: expected 1 to ${MAX_DIMENSIONS} numbers for each word`,
      place,
    );
  }
  const most = Math.min(MAX_WORDS, Math.floor(MAX_VALUES / dimensions));
  if (words > most) {
    const remedy = "keep the commonest with `sensefield vectors convert --first N`";
    throw new InputError(
      `more than the limit of ${most} words of ${dimensions} dimensions; ${remedy}`,
      place,
    );
  }
}

/** Grows with the rows that really come, whatever a header has promised. */
export class TableBuilder {
  readonly words: string[] = [];
  #values = new Float32Array(0);

  constructor(readonly dimensions: number) {}

  /** Adds a word, and returns its row to be filled. */
  add(word: string): Float32Array {
    const start = this.words.length * this.dimensions;
    const end = start + this.dimensions;
    if (end > this.#values.length) {
      const grown = new Float32Array(Math.min(2 * end, MAX_VALUES));
      grown.set(this.#values);
      this.#values = grown;
    }
    this.words.push(word);
    return this.#values.subarray(start, end);
  }

  finish(): VectorTable {
    const { words, dimensions } = this;
    return { words, dimensions, values: this.#values.slice(0, words.length * dimensions) };
  }
}
