// How often a sense has been seen.

import type { Lexicon } from "../inventory/lexicon.js";
import { ln } from "../numeric/elementary.js";
import type { Evidence } from "./evidence.js";

/** How often each of a word's candidates was seen. Never 0. */
export type Frequencies = (candidates: readonly number[]) => number[];

/** A sense's tag count, and a little more the earlier WordNet lists it, which orders the unseen senses. */
export function smoothedCount(count: number, rank: number): number {
  return count + 1 / (rank + 1);
}

/** From the frequency of each sense, given its place among the candidates. */
function frequenciesBy(frequencyOf: (sense: number, rank: number) => number): Frequencies {
  return (candidates) => {
    const frequencies = new Array<number>(candidates.length);
    for (let rank = 0; rank < candidates.length; rank++)
      frequencies[rank] = frequencyOf(candidates[rank], rank);
    return frequencies;
  };
}

export function tagFrequencies(lexicon: Lexicon): Frequencies {
  return frequenciesBy((sense, rank) => smoothedCount(lexicon.tagCount(sense), rank));
}

/** A synset's count is all that is known, since another language's order of senses may mean nothing. */
export function synsetFrequencies(countOf: (sense: number) => number): Frequencies {
  return frequenciesBy((sense) => countOf(sense) + 0.5);
}

export function countEvidence(frequencies: Frequencies): Evidence<"tagCount" | "isUnseen"> {
  return {
    features: ["tagCount", "isUnseen"],
    comparable: ["tagCount"],
    measure({ targets }, { tagCount, isUnseen }) {
      for (const { word, first } of targets) {
        frequencies(word.candidates).forEach((count, candidate) => {
          tagCount[first + candidate] = ln(count);
          isUnseen[first + candidate] = Number(count <= 1);
        });
      }
    },
  };
}
