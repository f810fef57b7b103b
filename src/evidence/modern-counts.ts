// How often a sense occurs in the project's own everyday and technical text. WordNet's counts are from 1961.

import type { Lexicon } from "../inventory/lexicon.js";
import { ln } from "../numeric/elementary.js";
import type { Evidence } from "./evidence.js";

/** A word that had several right senses counts a share for each. */
export type ModernCounts = [synset: number, lemma: string, count: number][];

export function modernCountEvidence(counts: ModernCounts, lexicon: Lexicon): Evidence<"modernCount"> {
  const bySense = new Float32Array(lexicon.senseCount);
  for (const [synset, lemma, count] of counts) {
    const sense = lexicon.senses(lemma).find((each) => lexicon.synset(each) === synset);
    if (sense !== undefined) bySense[sense] = ln(1 + count);
  }
  return {
    features: ["modernCount"],
    measure({ senses }, { modernCount }) {
      for (let row = 0; row < senses.length; row++) modernCount[row] = bySense[senses[row]];
    },
  };
}
