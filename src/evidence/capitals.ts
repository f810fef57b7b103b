// A word's capitals, against those that WordNet gives it in a sense.

import type { Lexicon } from "../inventory/lexicon.js";
import { type Occurrence, tokenAt } from "../language/language.js";
import type { Evidence, Passage, Target } from "./evidence.js";

const FEATURES = ["capitalMissing", "capitalPresent", "bareName", "placeName"] as const;
const BEFORE_PLACE = /^(?:in|at|to|from|near|across|around|through|outside)$/;
const CAPITALISED = /^\p{Lu}.*\p{Ll}/u;

export function isBeforePlace({ lemma }: Occurrence): boolean {
  return BEFORE_PLACE.test(lemma);
}

/** Whether the token has a capital that neither the start of a sentence nor a title or longer name accounts for. */
function hasTellingCapital(tokens: readonly Occurrence[], at: number): boolean {
  const capitalised = (other: number): boolean =>
    tokenAt(tokens, other - 1).sentence === tokens[at].sentence &&
    tokens[other - 1].tag !== "PUNCT" &&
    CAPITALISED.test(tokenAt(tokens, other).text);
  return capitalised(at) && !capitalised(at - 1) && !capitalised(at + 1);
}

type Columns = Record<(typeof FEATURES)[number], Float32Array>;

export function capitalEvidence(lexicon: Lexicon): Evidence<(typeof FEATURES)[number]> {
  const measureCapitalised = (
    { occurrences }: Passage,
    target: Target,
    row: number,
    columns: Columns,
  ): void => {
    const { at, word, first } = target;
    if (word.text === word.text.toLowerCase()) {
      columns.capitalMissing[row] = 1;
      return;
    }
    const sense = word.candidates[row - first];
    const before = tokenAt(occurrences, at - 1);
    if (isBeforePlace(before))
      columns.placeName[row] = Number(lexicon.lexicographerFile(lexicon.synset(sense)) === "noun.location");
    if (!hasTellingCapital(occurrences, at)) return;
    columns.capitalPresent[row] = 1;
    // After a determiner or an adjective, a capital may belong to a common noun.
    if (before.tag !== "DET" && before.tag !== "ADJ" && lexicon.spelling(sense) === word.text)
      columns.bareName[row] = Math.sign(lexicon.related(lexicon.synset(sense), "@i").length);
  };
  return {
    features: FEATURES,
    measure(passage, columns) {
      passage.targets.forEach((target) => {
        for (let row = target.first; row < target.first + target.word.candidates.length; row++)
          if (lexicon.isCapitalised(passage.senses[row])) measureCapitalised(passage, target, row, columns);
      });
    },
  };
}
