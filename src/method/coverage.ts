// What tells whether the inventory has the sense that is meant at all. "Harry" and "PT" have candidates, but they are
// most likely other people and other things.

import type { Lexicon } from "../inventory/lexicon.js";
import { type Occurrence, type Reading, tokenAt } from "../language/language.js";
import { ln } from "../numeric/elementary.js";
import { largestAt } from "./method.js";
import type { Features } from "./weights.js";

/** Capitals, or a few letters with no vowel. */
const ABBREVIATION =
  /^(?:[A-Z][A-Z.]{1,4}s?|[B-DF-HJ-NP-TV-Zb-df-hj-np-tv-z][b-df-hj-np-tv-xz]{1,3}|[A-Za-z][a-z])$/;
const LONGEST_ABBREVIATION = 6;
const COMMON: Features = { common: 1, alone: 0 };
const COMMON_ALONE: Features = { common: 1, alone: 1 };
const TITLES = /^noun\.(?:person|communication)$/;
const PLACE_OR_TIME = /^noun\.(?:location|object|time)$/;

function isAbbreviation({ text, pos }: Occurrence): boolean {
  return pos === "noun" && text.length <= LONGEST_ABBREVIATION && ABBREVIATION.test(text);
}

/** Whether the word is of a kind whose candidates are often all wrong. */
export function isDoubtful(word: Occurrence): boolean {
  return word.tag === "PROPN" || isAbbreviation(word);
}

export function coverageFeatures(
  occurrences: readonly Occurrence[],
  at: number,
  { reading, probabilities, fits }: { reading: Reading; probabilities: Float64Array; fits: Features },
  lexicon: Lexicon,
): Features {
  const word = occurrences[at];
  const { proper, lemma, candidates } = reading;
  const isShort = reading.pos === "noun" && isAbbreviation(word);
  if (!proper && !isShort) return candidates.length === 1 ? COMMON_ALONE : COMMON;

  const best = candidates[largestAt(probabilities)];
  const synset = lexicon.synset(best);
  const category = lexicon.lexicographerFile(synset);
  const isInstance = lexicon.related(synset, "@i").length > 0;
  const spelling = lexicon.spelling(best);
  const isName = (other: Occurrence): boolean => other.tag === "PROPN" && other.sentence === word.sentence;
  // "Mr." and "President" mean what they always do.
  const isTitle =
    !isInstance &&
    !isName(tokenAt(occurrences, at - 1)) &&
    isName(tokenAt(occurrences, at + 1)) &&
    TITLES.test(category);
  if (isTitle) return COMMON;
  // "Swift" after "Taylor" is part of a name that the inventory lacks, or the two would be one entry.
  const isInLongerName =
    proper && (isName(tokenAt(occurrences, at - 1)) || isName(tokenAt(occurrences, at + 1)));
  const lowerCaseSenses = lexicon.senses(lemma).filter((sense) => !lexicon.isCapitalised(sense));
  const isCompound = /[_・]/.test(lemma);
  return {
    ...fits,
    doubtful: 1,
    abbreviation: Number(isShort),
    otherCapitals: Number(
      isShort && spelling.replaceAll(".", "") !== word.text.replace(/\.|(?<=[A-Z])s$/g, ""),
    ),
    shortest: Number(isShort && word.text.length <= 2),
    compound: Number(isCompound),
    person: Number(!isCompound && isInstance && category === "noun.person"),
    placeOrTime: Number(PLACE_OR_TIME.test(category)),
    inLongerName: Number(isInLongerName),
    alsoCommon: Number(proper && lowerCaseSenses.length > 0),
    namesakes: ln(candidates.length),
  };
}
