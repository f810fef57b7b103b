// What the build works out about each WordNet sense, from WordNet and the word vectors alone. No tag count
// and no sense order goes into it.

import { WORD_VECTOR_LENGTH } from "../../context/english-vectors.js";
import type { Lexicon } from "../../inventory/lexicon.js";
import { readSensePack } from "../../inventory/sense-pack.js";
import { type DataOptions, loadData } from "../../packs/load.js";
import type { Sections } from "../../packs/pack.js";
import { SLOT_COUNT } from "./word-rows.js";

export const SENSES_FILE = "senses.pack";

export const SENSES_FORMAT = {
  kind: "senses",
  version: 2,
  sections: {
    /** A vector for each synset, then the mean of the senses that glosses use. */
    vectors: Int8Array,
    /** The mean of the words of running text. */
    typicalWord: Int8Array,
    /** By class and slot, a matrix that takes the word in that slot to the sense that it suggests. */
    slotMaps: Int8Array,
    /** By word: how few glosses hold it, from 0 to 255. */
    rarity: Uint8Array,
    /** By synset: the distinct content words of its lemmas, definition and examples. */
    glossCounts: Uint8Array,
    glossWords: Uint16Array,
    /** By synset: those that it is related to or whose glosses use it, each as the step from the last. */
    associateCounts: Uint8Array,
    associateSteps: Uint32Array,
    /** By synset: how many relations it has, and how many glosses use it. */
    relationCounts: Uint16Array,
    mentionCounts: Uint16Array,
    /** By synset: for each example, the words by `Slot` and then the synset's own word as it is written. */
    exampleCounts: Uint8Array,
    examples: Uint16Array,
    /** By sense: bits of `Trait`. */
    traits: Uint8Array,
  },
};

export const SENSE_VECTOR_LENGTH = 30;
export const CONTEXT_VECTOR_LENGTH = 127;
/** What a product is divided by to give a cosine: of two words, of a word and a sense, and of a context and a sense. */
export const WORD_SCALE = WORD_VECTOR_LENGTH * WORD_VECTOR_LENGTH;
export const SENSE_SCALE = WORD_VECTOR_LENGTH * SENSE_VECTOR_LENGTH;
export const CONTEXT_SCALE = CONTEXT_VECTOR_LENGTH * SENSE_VECTOR_LENGTH;
/** What a 1 in a slot map is stored as. */
export const SLOT_MAP_SCALE = 400;
export const EXAMPLE_FIELDS = SLOT_COUNT + 1;

export const Trait = { hasAntonym: 1, hasDerivation: 2, isSatellite: 4, inOwnExample: 8 };

export type SenseSections = Sections<typeof SENSES_FORMAT.sections>;

export async function loadSenses(lexicon: Lexicon, options: DataOptions): Promise<SenseSections> {
  const bytes = await loadData(
    SENSES_FILE,
    () => new URL("../../../data/senses.pack", import.meta.url),
    options,
  );
  return readSensePack(SENSES_FORMAT, bytes, SENSES_FILE, lexicon).sections;
}
