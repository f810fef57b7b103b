// Extended gloss overlap (Banerjee and Pedersen 2003): for each pair of fields, take out the longest shared
// phrase again and again, and add up the squares of the phrases' lengths.

import type { Lexicon } from "../lexicon.js";
import { BREAK, COMPARED_FIELDS, extendedGlosses, type ExtendedGloss } from "./extended-gloss.js";
import type { SenseSimilarity } from "./jcn.js";

/** The same `length` words stand at `left` in one gloss and at `right` in the other. */
interface Match {
  left: number;
  right: number;
  length: number;
}

const NOWHERE = 0;

/** Finds every match between fields that are compared, in the order of the left gloss. */
function matchFinder(): (left: ExtendedGloss, right: ExtendedGloss) => Match[] {
  // Chains of each word's places in the right gloss, counted from 1. Both are kept between calls.
  const firstPlace: number[] = [];
  const nextPlace: number[] = [];
  return (left, right) => {
    while (nextPlace.length < right.words.length) nextPlace.push(NOWHERE);
    for (let at = right.words.length - 1; at >= 0; at--) {
      const word = right.words[at];
      if (word === BREAK) continue;
      while (firstPlace.length <= word) firstPlace.push(NOWHERE);
      nextPlace[at] = firstPlace[word];
      firstPlace[word] = at + 1;
    }
    const matches: Match[] = [];
    for (let at = 0; at < left.words.length; at++) {
      const word = left.words[at];
      if (word === BREAK || word >= firstPlace.length) continue;
      for (let place = firstPlace[word]; place !== NOWHERE; place = nextPlace[place - 1]) {
        const other = place - 1;
        if ((COMPARED_FIELDS[left.fields[at]] & (1 << right.fields[other])) === 0) continue;
        let length = 1;
        while (left.words[at + length] !== BREAK && left.words[at + length] === right.words[other + length]) {
          length++;
        }
        matches.push({ left: at, right: other, length });
      }
    }
    for (const word of right.words) if (word !== BREAK) firstPlace[word] = NOWHERE;
    return matches;
  };
}

/** Takes matches longest first. A word may be used once against each field of the other gloss. */
function overlapScore(left: ExtendedGloss, right: ExtendedGloss, matches: readonly Match[]): number {
  // For each place, a bit for each field of the other gloss that has used it.
  const usedLeft = new Array<number>(left.words.length).fill(0);
  const usedRight = new Array<number>(right.words.length).fill(0);
  const take = (match: Match, length: number): boolean => {
    const leftField = 1 << left.fields[match.left];
    const rightField = 1 << right.fields[match.right];
    for (let i = 0; i < length; i++) {
      if (usedLeft[match.left + i] & rightField || usedRight[match.right + i] & leftField) return false;
    }
    for (let i = 0; i < length; i++) {
      usedLeft[match.left + i] |= rightField;
      usedRight[match.right + i] |= leftField;
    }
    return true;
  };
  let score = 0;
  for (let length = matches.reduce((most, match) => Math.max(most, match.length), 0); length > 0; length--) {
    for (const match of matches) {
      if (match.length >= length && take(match, length)) score += length * length;
    }
  }
  return score;
}

/** Lesk similarity of any two synsets, whatever their classes. `stopWords` are taken out of the glosses. */
export function glossOverlap(lexicon: Lexicon, stopWords: ReadonlySet<string>): SenseSimilarity {
  const glossOf = extendedGlosses(lexicon, stopWords);
  const findMatches = matchFinder();
  return (first, second) => {
    // Ties between phrases go to the left gloss's first, so a fixed order makes the measure symmetric.
    const left = glossOf(Math.min(first, second));
    const right = glossOf(Math.max(first, second));
    const matches = findMatches(left, right);
    return matches.length < 2 ? matches.length : overlapScore(left, right, matches);
  };
}
