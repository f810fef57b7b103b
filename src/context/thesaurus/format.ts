import type { Sections } from "../../packs/pack.js";

/**
 * A thesaurus keeps each word's features, not a list of neighbours, so any two words can be compared exactly.
 * A feature is a relation, its direction and the word at its other end.
 */
export const THESAURUS_FORMAT = {
  kind: "thesaurus",
  version: 1,
  sections: {
    /** A string table of word keys, sorted. */
    words: Uint8Array,
    /** For each word, the information in all its features, with those that no other word has. */
    totals: Float64Array,
    /** Where each word's features start, and where the last word's end. */
    starts: Uint32Array,
    /** The features that a word shares with some other, ascending. */
    features: Uint32Array,
    /** The information in each. */
    information: Float32Array,
  },
};

export type ThesaurusSections = Sections<typeof THESAURUS_FORMAT.sections>;

export interface ThesaurusMeta {
  /** How many triples the corpus held, with repeats. */
  triples: number;
  /** Words in fewer triples than this were left out. */
  minCount: number;
}
