import { DIMENSIONS, type EnglishVectors, loadEnglishVectors } from "../../context/english-vectors.js";
import type { Lexicon } from "../../inventory/lexicon.js";
import { startsOf } from "../../packs/starts.js";
import type { Loading } from "../../wasm/load.js";
import type { PassageTable } from "../../wasm/passage.js";
import { loadSensesModule, VectorSpace } from "../../wasm/senses.js";
import { LONGEST_PASSAGE, type Passage } from "../evidence.js";
import { CONTEXT_SCALE, loadSenses, type SenseSections } from "./senses-pack.js";
import { type SenseFacts, senseFactsOf } from "./sense-facts.js";
import { emptyWords, NO_WORD, type WordRows } from "./word-rows.js";

/** Where things are in the vector space. Words come first, from row 0. */
export interface Rows {
  /** Add a synset's number. */
  synsets: number;
  typicalSense: number;
  typicalWord: number;
  slotMaps: number;
  /** The contexts of the passage in hand. To `near` and `wide`, add an occurrence's place. */
  near: number;
  wide: number;
  /** Likewise, the word itself in a language that has no word vectors. */
  meanings: number;
  topic: number;
  domain: number;
  /** Free for any one calculation. */
  spare: number;
}

/** All that the default method knows before it sees a text. */
export interface Knowledge {
  lexicon: Lexicon;
  words: EnglishVectors;
  empty: ReadonlySet<string>;
  senses: SenseFacts;
  exampleStarts: Uint32Array;
  space: VectorSpace;
  rows: Rows;
  /** The rows of words that have been met, by their text and by their lemma. */
  knownForms: Map<string, number>;
  knownLemmas: Map<string, number>;
  /** The passage whose contexts the space holds. */
  held?: { passage: Passage; surroundings: Surroundings };
}

export interface Surroundings extends WordRows {
  /** A content word as it is written, if that has a vector, since an inflected form says more than its lemma. */
  written: Uint16Array;
  /** By token, the rows of the words around it, by `Slot`. */
  slots: Uint16Array;
  /** By row of the passage. */
  synsets: Int32Array;
  table: PassageTable;
}

/** The cosine of a synset with one of the context rows. */
export function contextCosine(synset: number, context: number, { space, rows }: Knowledge): number {
  return space.dot(rows.synsets + synset, context) / CONTEXT_SCALE;
}

function rowsOf(lexicon: Lexicon, senses: SenseSections): Rows {
  const synsets = NO_WORD + 1;
  const typicalSense = synsets + lexicon.synsetCount;
  const slotMaps = typicalSense + 2;
  const near = slotMaps + senses.slotMaps.length / DIMENSIONS;
  const topic = near + 3 * LONGEST_PASSAGE;
  const contexts = {
    near,
    wide: near + LONGEST_PASSAGE,
    meanings: near + 2 * LONGEST_PASSAGE,
    topic,
    domain: topic + 1,
    spare: topic + 2,
  };
  return { synsets, typicalSense, typicalWord: typicalSense + 1, slotMaps, ...contexts };
}

export async function loadKnowledge(lexicon: Lexicon, loading: Loading): Promise<Knowledge> {
  const [module, words, senses] = await Promise.all([
    loadSensesModule(loading),
    loadEnglishVectors(loading),
    loadSenses(lexicon, loading),
  ]);
  const rows = rowsOf(lexicon, senses);
  const space = new VectorSpace(module, {
    dimensions: DIMENSIONS,
    rowCount: rows.spare + 1,
    runs: [
      [0, words.values],
      [rows.synsets, senses.vectors.subarray(0, -DIMENSIONS)],
      [rows.typicalSense, senses.vectors.subarray(-DIMENSIONS)],
      [rows.typicalWord, senses.typicalWord],
      [rows.slotMaps, senses.slotMaps],
    ],
    wordCount: rows.synsets,
    rarity: senses.rarity,
    newSynsets: lexicon.synsetCount - lexicon.princeton.synsetCount,
    glossStarts: startsOf(senses.glossCounts),
    glossWords: senses.glossWords,
    associateStarts: startsOf(senses.associateCounts),
    associateSteps: senses.associateSteps,
  });
  const own = senseFactsOf(senses, lexicon);
  const exampleStarts = startsOf(own.exampleCounts);
  return {
    lexicon,
    words,
    empty: emptyWords(),
    senses: own,
    exampleStarts,
    space,
    rows,
    knownForms: new Map(),
    knownLemmas: new Map(),
  };
}
