// A passage in the memory of a vector space, where one call measures all of its candidates.

import type { Block } from "./arena.js";
import type { Instance } from "./load.js";

export interface PassageKernels {
  storeContexts(passage: number, near: number, wide: number, length: number): void;
  measureProducts(passage: number, scale: number): void;
  measureOverlap(passage: number): void;
  measureCues(cues: number): void;
  gatherCues(cues: number, at: number): number;
  matchCues(cues: number, synset: number): void;
}

/** Bits of a token's `traits`, as in assembly/senses/passage.ts. */
export const TokenTrait = { isNoun: 1, mayHaveSenses: 2 };

export interface PassageContents {
  /** By token: the rows of its lemma and of its written form, and its weight in a mean. */
  contents: Uint16Array;
  written: Uint16Array;
  weights: Float64Array;
  sentences: Int32Array;
  traits: Uint8Array;
  /** By target: its token, and where its candidates start, with an end mark. */
  places: Int32Array;
  firstCandidate: Int32Array;
  /** By candidate. */
  synsets: Int32Array;
  /** The product of two equal words, and of a word with an equal sense. */
  wordScale: number;
  senseScale: number;
}

/** As in assembly/senses/cues.ts. */
export const MOST_CUES = 8;
const MOST_COLUMNS = 4;

/** Mirrors `Passage` and `Cues` in assembly/senses. Each result is a view, which the next call overwrites. */
export class PassageTable {
  readonly #kernels: PassageKernels;
  readonly #passage: number;
  readonly #cues: number;
  readonly #places: Int32Array;
  readonly #candidateCount: number;
  readonly #contexts: Block<Int32Array>;
  readonly #columns: Block<Float32Array>;
  readonly #cuePlaces: Block<Int32Array>;
  readonly #matches: Block<Float32Array>;

  constructor(
    { kernels, arena }: Instance<PassageKernels>,
    space: number,
    dimensions: number,
    passage: PassageContents,
  ) {
    const { places, synsets } = passage;
    this.#kernels = kernels;
    this.#places = places;
    this.#candidateCount = synsets.length;
    this.#contexts = arena.reserve(Int32Array, places.length);
    this.#columns = arena.reserve(Float32Array, MOST_COLUMNS * synsets.length);
    this.#passage = arena.record({
      space,
      tokenCount: passage.contents.length,
      contents: arena.copy(Uint16Array, passage.contents),
      written: arena.copy(Uint16Array, passage.written),
      weights: arena.copy(Float64Array, passage.weights),
      sentences: arena.copy(Int32Array, passage.sentences),
      traits: arena.copy(Uint8Array, passage.traits),
      targetCount: places.length,
      places: arena.copy(Int32Array, places),
      firstCandidate: arena.copy(Int32Array, passage.firstCandidate),
      contexts: this.#contexts,
      candidateCount: synsets.length,
      synsets: arena.copy(Int32Array, synsets),
      columns: this.#columns,
    });
    this.#cuePlaces = arena.reserve(Int32Array, MOST_CUES);
    this.#matches = arena.reserve(Float32Array, 2 * MOST_CUES);
    this.#cues = arena.record({
      passage: this.#passage,
      wordScale: passage.wordScale,
      senseScale: passage.senseScale,
      lemmas: arena.reserve(Int16Array, MOST_CUES * dimensions),
      forms: arena.reserve(Int16Array, MOST_CUES * dimensions),
      places: this.#cuePlaces,
      senseWeights: arena.allocate(Float32Array, MOST_CUES),
      glossWeights: arena.allocate(Float32Array, MOST_CUES),
      nounWeights: arena.allocate(Float32Array, MOST_CUES),
      senseMatches: this.#matches,
      glossMatches: this.#matches.pointer + MOST_CUES * Float32Array.BYTES_PER_ELEMENT,
      word: 0,
      fetched: 0,
    });
  }

  /** Stores the mean of the words near to and wide of each token that may have senses, from those rows on. */
  storeContexts(near: number, wide: number, length: number): void {
    this.#kernels.storeContexts(this.#passage, near, wide, length);
  }

  /** By candidate: its product with the row that `contextOf` gives for its token, over `scale`. */
  products(contextOf: (at: number) => number, scale: number): Float32Array {
    this.#contexts.view().set(this.#places.map(contextOf));
    this.#kernels.measureProducts(this.#passage, scale);
    return this.#column(0);
  }

  /** By candidate: the rare words of the near and the wide context in its gloss, and in its associates' glosses. */
  overlaps(): Record<"near" | "wide" | "associatesNear" | "associatesWide", Float32Array> {
    this.#kernels.measureOverlap(this.#passage);
    const [near, wide, associatesNear, associatesWide] = [0, 1, 2, 3].map((at) => this.#column(at));
    return { near, wide, associatesNear, associatesWide };
  }

  /** By candidate: its best match with a cue, the sum of its matches with nouns, and the best of its gloss's words. */
  cueMatches(): Record<"best" | "nouns" | "inGloss", Float32Array> {
    this.#kernels.measureCues(this.#cues);
    return { best: this.#column(0), nouns: this.#column(1), inGloss: this.#column(2) };
  }

  /** Finds a token's cues, and gives their number. `cuePlace` and `matchCues` then speak of them. */
  gatherCues(at: number): number {
    return this.#kernels.gatherCues(this.#cues, at);
  }

  cuePlace(cue: number): number {
    return this.#cuePlaces.view()[cue];
  }

  /** By cue, its match with the synset; and from `MOST_CUES` on, with a word of its gloss. */
  matchCues(synset: number): Float32Array {
    this.#kernels.matchCues(this.#cues, synset);
    return this.#matches.view();
  }

  #column(at: number): Float32Array {
    return this.#columns.view().subarray(at * this.#candidateCount, (at + 1) * this.#candidateCount);
  }
}
