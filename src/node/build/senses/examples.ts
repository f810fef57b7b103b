import { formRow, SLOT_COUNT, writeSlots } from "../../../evidence/knowledge/word-rows.js";
import type { WordVectors } from "../../../context/word-vectors.js";
import type { Lexicon } from "../../../inventory/lexicon.js";
import { type Gloss, rowsOfPhrase } from "../../../evidence/knowledge/glosses.js";

/** One of WordNet's examples, seen from the word that it illustrates. */
export interface Example {
  synset: number;
  sense: number;
  /** The row of that word as it is written. */
  form: number;
  slots: Uint16Array;
}

/** By synset, the examples in which one of its words can be found. */
export function readExamples(glosses: readonly Gloss[], lexicon: Lexicon, vectors: WordVectors): Example[][] {
  return glosses.map(({ examples, lemmas }, synset) =>
    examples.flatMap((phrase) => {
      for (const [at, { form, lemmas: readings }] of phrase.entries()) {
        const lemma = readings.find((base) => lemmas.includes(base));
        if (lemma === undefined) continue;
        const sense = lexicon.synsetSenses(synset)[lemmas.indexOf(lemma)];
        const slots = new Uint16Array(SLOT_COUNT);
        writeSlots(rowsOfPhrase(phrase, vectors), at, slots, 0);
        return { synset, sense, form: formRow(form, vectors), slots };
      }
      return [];
    }),
  );
}
