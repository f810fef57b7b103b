// The words of an idiom have little to do with those around them, unless they are meant literally (Sporleder and Li 2009).

import type { CohesionMeasure } from "../language/language.js";
import type { Knowledge } from "./knowledge/knowledge.js";
import { SENSE_SCALE, WORD_SCALE } from "./knowledge/senses-pack.js";
import { rowOfLemma } from "./knowledge/surroundings.js";

export function cohesionMeasure(knowledge: Knowledge): CohesionMeasure {
  const { lexicon, space, rows } = knowledge;
  const { rarity } = knowledge.senses;
  const rowsOf = (lemmas: readonly string[]): number[] =>
    Array.from(lemmas, (lemma) => rowOfLemma(lemma, knowledge));
  /** A word that many glosses hold goes with anything, and counts less. */
  const bestMatch = (row: number, words: readonly number[]): number =>
    words.reduce(
      (best, word) =>
        word === row ? best : Math.max(best, (space.dot(row, word) * rarity[word]) / 255 || 0),
      0,
    );
  return (senses, own, others) => {
    const [ownRows, otherRows] = [rowsOf(own), rowsOf(others)];
    let [asEntry, asWords, transparency] = [0, 0, 0];
    for (const sense of senses) {
      const synset = lexicon.synset(sense);
      // A synset that Princeton's WordNet lacks has no vector yet.
      if (synset >= lexicon.princeton.synsetCount) return undefined;
      const row = rows.synsets + synset;
      asEntry = Math.max(asEntry, bestMatch(row, otherRows) / SENSE_SCALE);
      const sum = ownRows.reduce((total, word) => total + space.dot(row, word), 0);
      transparency = Math.max(transparency, sum / ownRows.length / SENSE_SCALE);
    }
    for (const word of ownRows) asWords = Math.max(asWords, bestMatch(word, otherRows) / WORD_SCALE);
    return { asEntry, asWords, transparency };
  };
}
