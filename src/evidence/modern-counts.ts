// How often a sense occurs in the project's own modern text, and how often a word has none. WordNet's counts are from 1961.

import type { Lexicon } from "../inventory/lexicon.js";
import { ln } from "../numeric/elementary.js";
import type { Evidence } from "./evidence.js";

export interface ModernCounts {
  /** Princeton's senses, and their counts. A word that had several right senses counts a share for each. */
  senses: number[];
  counts: number[];
  /** By lemma, for those that were used in a sense which WordNet lacks: the log odds of that. */
  unlisted: Record<string, number>;
}

export function modernCountEvidence(
  { senses, counts }: ModernCounts,
  lexicon: Lexicon,
): Evidence<"modernCount"> {
  const bySense = new Float32Array(lexicon.princeton.senseCount);
  senses.forEach((sense, at) => (bySense[sense] = ln(1 + counts[at])));
  return {
    features: ["modernCount"],
    measure(passage, { modernCount }) {
      for (let row = 0; row < modernCount.length; row++) {
        const sense = lexicon.princetonSense(passage.senses[row]);
        if (sense >= 0) modernCount[row] = bySense[sense];
      }
    },
  };
}

/** Those odds, but for the lemmas to which another wordnet has added a sense. */
export function unlistedOdds({ unlisted }: ModernCounts, lexicon: Lexicon): Map<string, number> {
  const isSame = (lemma: string): boolean =>
    lexicon === lexicon.princeton ||
    lexicon.senses(lemma).every((sense) => lexicon.princetonSense(sense) >= 0);
  return new Map(Object.entries(unlisted).filter(([lemma]) => isSame(lemma)));
}
