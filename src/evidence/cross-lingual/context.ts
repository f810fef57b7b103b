// A synset against the meanings of the words around it.

import type { Evidence, Passage } from "../evidence.js";
import { contextCosine, type Knowledge } from "../knowledge/knowledge.js";
import { CONTEXT_SCALE } from "../knowledge/senses-pack.js";
import { informs, type Meanings, NEAR } from "./meanings.js";

const FEATURES = ["near", "wide", "bestWord", "loanword"] as const;
/** Two meanings with a lower cosine than this are taken to be unrelated. */
const RELATED = 0.3;
/** Katakana often merges unrelated words, as マウス does mouse and mouth, and the context then counts for more. */
const LOANWORD = /^[ァ-ー]+$/;

/** The words of the sentence that are near enough to decide the matter alone. */
function neighboursOf({ occurrences }: Passage, at: number): number[] {
  const neighbours = [];
  for (let other = Math.max(0, at - NEAR); other <= at + NEAR && other < occurrences.length; other++) {
    if (informs(occurrences, at, other) && occurrences[other].sentence === occurrences[at].sentence)
      neighbours.push(other);
  }
  return neighbours;
}

export function meaningEvidence(
  knowledge: Knowledge,
  meanings: Meanings,
): Evidence<(typeof FEATURES)[number]> {
  const { lexicon, space, rows } = knowledge;
  const match = (sense: number, other: number, weights: Float32Array): number => {
    const word = rows.meanings + other;
    const product =
      space.dot(rows.synsets + lexicon.synset(sense), word) - space.dot(rows.typicalSense, word);
    return weights[other] * Math.max(0, product / CONTEXT_SCALE - RELATED);
  };
  return {
    features: FEATURES,
    measure(passage, { near, wide, bestWord, loanword }) {
      const weights = meanings.of(passage);
      for (const { at, word, first } of passage.targets) {
        const neighbours = neighboursOf(passage, at);
        word.candidates.forEach((sense, candidate) => {
          const row = first + candidate;
          const synset = lexicon.synset(sense);
          near[row] = contextCosine(synset, rows.near + at, knowledge);
          wide[row] = contextCosine(synset, rows.wide + at, knowledge);
          if (LOANWORD.test(word.lemma)) loanword[row] = near[row] + wide[row];
          for (const other of neighbours)
            bestWord[row] = Math.max(bestWord[row], match(sense, other, weights));
        });
      }
    },
    cues(passage, at, candidate) {
      const weights = meanings.of(passage);
      return neighboursOf(passage, at).map((other) => {
        const matches = passage.occurrences[at].candidates.map((sense) => match(sense, other, weights));
        return { at: other, lead: matches[candidate] - Math.max(0, ...matches.toSpliced(candidate, 1)) };
      });
    },
  };
}
