// Words as rows of the built-in vectors. The build reads WordNet's glosses through these same functions.

import { MAX_WORDS } from "../../context/english-vectors.js";
import type { WordVectors } from "../../context/word-vectors.js";
import { functionWords } from "../../language/english/function-words.js";

/** A mark, the edge of a sentence or a word without a vector. Its row is all zeros. */
export const NO_WORD = MAX_WORDS;

/** How far from a word, in tokens, its nearest content word on each side may be. */
const REACH = 4;

/** Words that frame a definition and say nothing of its subject. */
const GLOSS_FILLER = "especially usually often typically sometimes used also very other s e g";

/** The words around an occurrence, in this order. */
export const Slot = {
  secondBefore: 0,
  before: 1,
  after: 2,
  secondAfter: 3,
  contentBefore: 4,
  contentAfter: 5,
};
export const SLOT_COUNT = 6;

/** A run of tokens. Sentences are parted by a mark. */
export interface WordRows {
  /** The row of each token as it is written. */
  forms: Uint16Array;
  /** The row that stands for each content word's meaning, and `NO_WORD` for other tokens. */
  contents: Uint16Array;
  /** 1 for punctuation. */
  marks: Uint8Array;
}

/** Words that say nothing of a topic. */
export function emptyWords(): Set<string> {
  const closed = [...functionWords()].filter(([, tags]) => !tags.includes("NOUN"));
  return new Set([...closed.map(([word]) => word), ...GLOSS_FILLER.split(" ")]);
}

export function formRow(form: string, vectors: WordVectors): number {
  const row = vectors.indexOf(form);
  return row < 0 ? NO_WORD : row;
}

/** A lemma's row or, if it has none, those of its parts. */
export function contentRows(lemma: string, vectors: WordVectors, empty: ReadonlySet<string>): number[] {
  const own = vectors.indexOf(lemma);
  if (own >= 0) return empty.has(lemma) ? [] : [own];
  const rows: number[] = [];
  for (const part of lemma.split(/[-_ ]/)) {
    const row = empty.has(part) ? -1 : vectors.indexOf(part);
    if (row >= 0) rows.push(row);
  }
  return rows;
}

/** The rarest of the rows, which is the most telling. */
export function rarestRow(rows: readonly number[]): number {
  return rows.length === 0 ? NO_WORD : Math.max(...rows);
}

function isWord({ marks }: WordRows, at: number): boolean {
  return at >= 0 && at < marks.length && marks[at] === 0;
}

/** Writes the rows around the token at `at`, by `Slot`, from `start` on. */
export function writeSlots(rows: WordRows, at: number, slots: Uint16Array, start: number): void {
  const { forms, contents } = rows;
  for (let step = -1; step <= 1; step += 2) {
    const isOpen = isWord(rows, at + step);
    let content = NO_WORD;
    for (
      let next = at + step;
      content === NO_WORD && Math.abs(next - at) <= REACH && isWord(rows, next);
      next += step
    )
      content = contents[next];
    slots[start + (step < 0 ? Slot.before : Slot.after)] = isOpen ? forms[at + step] : NO_WORD;
    slots[start + (step < 0 ? Slot.secondBefore : Slot.secondAfter)] =
      isOpen && isWord(rows, at + 2 * step) ? forms[at + 2 * step] : NO_WORD;
    slots[start + (step < 0 ? Slot.contentBefore : Slot.contentAfter)] = content;
  }
}
