import { InputError } from "../../errors.js";

/** Stands between sentences in a run of word numbers. */
export const SENTENCE_END = -1;

/** Every distinct word is counted, rare ones too, and this many take about 800 MB. */
const MAX_DISTINCT_WORDS = 5_000_000;

/** A stretch of a corpus as plain data: its distinct words, and the text as indices into them. */
export interface Passage {
  words: string[];
  text: Int32Array;
}

/** The words that are frequent enough to train, commonest first. */
export interface Vocabulary {
  words: string[];
  counts: number[];
  /** Turns a `WordCounter`'s numbers into rows of the vocabulary, and drops the rare words. */
  rowsOf(numbers: Int32Array): Int32Array;
}

export function toPassage(sentences: readonly (readonly string[])[]): Passage {
  const indices = new Map<string, number>();
  const text: number[] = [];
  for (const sentence of sentences.filter((sentence) => sentence.length > 0)) {
    for (const word of sentence) {
      const index = indices.get(word) ?? indices.size;
      if (index === indices.size) indices.set(word, index);
      text.push(index);
    }
    text.push(SENTENCE_END);
  }
  // The copy lets go of the long strings that the words were cut from.
  return { words: structuredClone([...indices.keys()]), text: Int32Array.from(text) };
}

/** Numbers the words of a corpus as they first appear, and counts them. */
export class WordCounter {
  readonly #numbers = new Map<string, number>();
  readonly #counts: number[] = [];

  /** Counts a passage, and returns its text in this counter's numbers. */
  add({ words, text }: Passage): Int32Array {
    const numbers = words.map((word) => this.#numbers.get(word) ?? this.#numberNew(word));
    return text.map((index) => {
      if (index === SENTENCE_END) return index;
      this.#counts[numbers[index]]++;
      return numbers[index];
    });
  }

  vocabulary(minCount: number): Vocabulary {
    const counts = this.#counts;
    const kept = [...counts.keys()].filter((number) => counts[number] >= minCount);
    if (kept.length < 2) {
      const fault =
        counts.length === 0
          ? "the corpus has no words"
          : `fewer than two words occur ${minCount} times or more`;
      throw new InputError(`${fault}; give more text${counts.length > 1 ? ", or lower --min-count" : ""}`);
    }
    kept.sort((a, b) => counts[b] - counts[a] || a - b);
    const rare = SENTENCE_END - 1;
    const rows = new Int32Array(counts.length).fill(rare);
    kept.forEach((number, row) => (rows[number] = row));
    const spellings = [...this.#numbers.keys()];
    return {
      words: kept.map((number) => spellings[number]),
      counts: kept.map((number) => counts[number]),
      rowsOf(numbers: Int32Array): Int32Array {
        const found = new Int32Array(numbers.length);
        let length = 0;
        for (let at = 0; at < numbers.length; at++) {
          const row = numbers[at] === SENTENCE_END ? SENTENCE_END : rows[numbers[at]];
          if (row !== rare) found[length++] = row;
        }
        return found.subarray(0, length);
      },
    };
  }

  #numberNew(word: string): number {
    if (this.#counts.length === MAX_DISTINCT_WORDS) {
      throw new InputError(
        `the corpus has more than the limit of ${MAX_DISTINCT_WORDS} distinct words; use a part of it`,
      );
    }
    this.#numbers.set(word, this.#counts.length);
    return this.#counts.push(0) - 1;
  }
}
