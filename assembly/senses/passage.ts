import { List } from "../list";
import { dotAt, rowAt, Space, synsetAt } from "./space";

/** Bits of a token's `traits`. */
export const IS_NOUN: u8 = 1;
export const MAY_HAVE_SENSES: u8 = 2;

/** A passage's words, and the candidates that are to be measured. Mirrors `PassageTable` in src/wasm/passage.ts. */
@unmanaged
export class Passage {
  space: Space;
  tokenCount: i32;
  /** By token: the rows of its lemma and of its written form, and its weight in a mean. */
  contents: List<u16>;
  written: List<u16>;
  weights: List<f64>;
  sentences: List<i32>;
  traits: List<u8>;
  targetCount: i32;
  /** By target: its token, where its candidates start (with an end mark), and a row to measure them against. */
  places: List<i32>;
  firstCandidate: List<i32>;
  contexts: List<i32>;
  candidateCount: i32;
  synsets: List<i32>;
  /** The results: up to four columns, each by candidate. */
  columns: List<f32>;
}

/** Whether the token at `other` tells of the one at `at`. Other occurrences of the word itself say nothing. */
export function isContext(passage: Passage, at: i32, other: i32): bool {
  const word = <i32>passage.contents[other];
  return word != passage.space.wordCount - 1 && word != <i32>passage.contents[at];
}

export function columnOf(passage: Passage, column: i32): List<f32> {
  return passage.columns.from(column * passage.candidateCount);
}

/** Each candidate's product with its target's context, over `scale`. */
export function measureProducts(passage: Passage, scale: f64): void {
  const space = passage.space;
  for (let target = 0; target < passage.targetCount; target++) {
    const context = rowAt(space, passage.contexts[target]);
    const end = passage.firstCandidate[target + 1];
    for (let at = passage.firstCandidate[target]; at < end; at++)
      passage.columns[at] = <f32>(<f64>dotAt(synsetAt(space, passage.synsets[at]), context) / scale);
  }
}
