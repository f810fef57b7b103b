// What tells whether the inventory has the sense that is meant at all. "Harry" and "PT" have candidates, but they are
// most likely other people and other things, and "git" is seldom the insult.

import { isBeforePlace } from "../evidence/capitals.js";
import type { Lexicon } from "../inventory/lexicon.js";
import { type Occurrence, type Reading, tokenAt } from "../language/language.js";
import { ln } from "../numeric/elementary.js";
import { largestAt } from "./method.js";
import type { Features } from "./weights.js";

export interface Coverage {
  lexicon: Lexicon;
  /** By lemma, the log odds that a use has none of its senses, where such uses are known. */
  unlisted?: ReadonlyMap<string, number>;
}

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
export function isDoubtful(word: Occurrence, { unlisted }: Coverage): boolean {
  return word.tag === "PROPN" || isAbbreviation(word) || unlisted?.has(word.lemma) === true;
}

/** A common word that has been seen in a sense which the inventory lacks. Its weights are its own. */
function disputedFeatures(odds: number, probabilities: Float64Array, fits: Features): Features {
  return {
    disputed: 1,
    disputedOdds: odds,
    disputedNear: fits.near ?? 0,
    disputedWord: fits.bestWord ?? 0,
    disputedGloss: fits.bestGlossWord ?? 0,
    disputedLead: probabilities.length > 1 ? probabilities[largestAt(probabilities)] - 1 : 0,
  };
}

/** Whether the reading's `fits` count beside these features. */
export function readsFits(features: Features): boolean {
  return features.doubtful === 1;
}

export function coverageFeatures(
  occurrences: readonly Occurrence[],
  at: number,
  { reading, probabilities, fits }: { reading: Reading; probabilities: Float64Array; fits: Features },
  { lexicon, unlisted }: Coverage,
): Features {
  const word = occurrences[at];
  const { proper, lemma, candidates } = reading;
  const odds = unlisted?.get(lemma);
  if (odds !== undefined && !proper) return disputedFeatures(odds, probabilities, fits);
  const isShort = reading.pos === "noun" && isAbbreviation(word);
  if (!proper && !isShort) return candidates.length === 1 ? COMMON_ALONE : COMMON;

  const best = candidates[largestAt(probabilities)];
  const synset = lexicon.synset(best);
  const category = lexicon.lexicographerFile(synset);
  const isInstance = lexicon.related(synset, "@i").length > 0;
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
  const isAlsoCommon = proper && lexicon.senses(lemma).some((sense) => !lexicon.isCapitalised(sense));
  const isCompound = /[_・]/.test(lemma);
  return {
    doubtful: 1,
    abbreviation: Number(isShort),
    otherCapitals: Number(
      isShort && lexicon.spelling(best).replaceAll(".", "") !== word.text.replace(/\.|(?<=[A-Z])s$/g, ""),
    ),
    shortest: Number(isShort && word.text.length <= 2),
    compound: Number(isCompound),
    person: Number(!isCompound && isInstance && category === "noun.person"),
    placeOrTime: Number(PLACE_OR_TIME.test(category)),
    placeAfterPreposition: Number(
      category === "noun.location" && isBeforePlace(tokenAt(occurrences, at - 1)),
    ),
    inLongerName: Number(isInLongerName),
    alsoCommon: Number(isAlsoCommon),
    unlistedOdds: odds ?? 0,
    namesakes: ln(candidates.length),
  };
}
