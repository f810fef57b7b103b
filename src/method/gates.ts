// Evidence is worth more in some places than in others. A gate, from 0 to 1, says how far a set of weights applies.

import type { Passage } from "../evidence/evidence.js";
import type { Pos } from "../inventory/pos.js";

export const GATES = ["always", "noun", "shortSentences", "shortText"] as const;

export type Gates = Record<(typeof GATES)[number], number>;

/** The lengths in tokens, of a mean sentence and of a passage, at which the gates are half open. */
const SHORT_SENTENCE = 13;
const SHORT_TEXT = 16;

/** The gates of a passage's words, which depend on their class. */
export function gatesOf({ occurrences }: Passage): (pos: Pos | undefined) => Gates {
  let [sentences, last] = [0, -1];
  for (let at = 0; at < occurrences.length; at++) {
    sentences += Number(occurrences[at].sentence !== last);
    last = occurrences[at].sentence;
  }
  const ofSentence = occurrences.length / Math.max(1, sentences) / SHORT_SENTENCE;
  const ofText = occurrences.length / SHORT_TEXT;
  const squared = ofSentence * ofSentence;
  const lengths = { shortSentences: 1 / (1 + squared * squared), shortText: 1 / (1 + ofText * ofText) };
  const [others, nouns] = [0, 1].map((noun) => ({ always: 1, noun, ...lengths }));
  return (pos) => (pos === "noun" ? nouns : others);
}
