// A sentence as the models see it.

import type { FormShares } from "./model.js";
import { type Match, type Openings, Phrases } from "./phrases.js";
import { type Profile, profileOf } from "./profile.js";
import type { Piece } from "./split.js";
import type { Entry, Vocabulary } from "./vocabulary.js";

export const Shape = { lower: 0, capitalised: 1, upper: 2, mixed: 3, other: 4 };
/** How a sentence uses capitals: to mark names, not at all, or on every major word. */
export const Casing = { telling: 0, none: 1, everywhere: 2 };
/** Bits for a word's place in the entries that it may belong to. */
export const Place = { opensNoun: 1, closesNoun: 2, opensVerb: 4, inName: 8 };

export interface Sentence {
  pieces: readonly Piece[];
  profiles: Profile[];
  openings: Openings[];
  shapes: number[];
  /** The unparted entries that its words spell, in order of their first words. */
  matches: Match[];
  places: number[];
  casing: number;
  /** The casing, whether it ends in a stop, and whether it is no more than a few keywords. */
  style: number;
}

export interface SentenceReader {
  phrases: Phrases;
  observe(pieces: readonly Piece[]): Sentence;
}

interface Facts {
  entry: Entry;
  profile: Profile;
  openings: Openings;
}

const MOST_KEYWORDS = 5;
/** How many forms' profiles are kept. */
const REMEMBERED = 1 << 17;

const isUpper = (code: number): boolean => code >= 65 && code <= 90;

function shapeOf({ written, entry: { form } }: Piece): number {
  const first = written.charCodeAt(0);
  if (first >= 97 && first <= 122)
    return written === form || !/[A-Z]/.test(written) ? Shape.lower : Shape.mixed;
  if (!isUpper(first) && (first < 128 || !/^\p{Lu}/u.test(written))) return Shape.other;
  if (!/^.\.?[A-Z]/s.test(written)) return Shape.capitalised;
  return /[a-z]./.test(written) ? Shape.mixed : Shape.upper;
}

function casingOf(pieces: readonly Piece[], shapes: readonly number[]): number {
  let capitals = 0;
  let lowerMajors = 0;
  for (let at = 0; at < pieces.length; at++) {
    const tags = pieces[at].entry.functionTags;
    if (shapes[at] === Shape.lower) lowerMajors += Number(!tags || tags[0] === "AUX" || tags[0] === "PRON");
    else if (shapes[at] !== Shape.other) capitals++;
  }
  if (capitals === 0) return Casing.none;
  return lowerMajors === 0 && capitals > 1 ? Casing.everywhere : Casing.telling;
}

function endingOf(pieces: readonly Piece[]): number {
  for (let at = pieces.length - 1; at >= 0 && at >= pieces.length - 2; at--) {
    const mark = pieces[at].written[0];
    if (mark === "." || mark === "!" || mark === "?") return mark === "?" ? 1 : 0;
  }
  const isKeywords = pieces.length <= MOST_KEYWORDS && pieces.every(({ entry }) => !entry.functionTags);
  return isKeywords ? 3 : 2;
}

function placesOf(matches: readonly Match[], length: number): number[] {
  const places = new Array<number>(length).fill(0);
  for (const { lexeme, first, last } of matches) {
    if (lexeme.pos === "verb") places[first] |= Place.opensVerb;
    if (lexeme.pos !== "noun") continue;
    places[first] |= lexeme.isName ? Place.inName : Place.opensNoun;
    places[last] |= lexeme.isName ? Place.inName : Place.closesNoun;
  }
  return places;
}

export function createSentenceReader(vocabulary: Vocabulary, model: FormShares): SentenceReader {
  const phrases = new Phrases(vocabulary);
  const known = new Array<Facts | undefined>(REMEMBERED).fill(undefined);

  function learn(entry: Entry): Facts {
    const facts = {
      entry,
      profile: profileOf(entry, model, vocabulary.lexicon),
      openings: phrases.openingsOf(entry),
    };
    return (known[entry.serial % REMEMBERED] = facts);
  }

  function observe(pieces: readonly Piece[]): Sentence {
    const profiles: Profile[] = [];
    const openings: Openings[] = [];
    const shapes: number[] = [];
    const matches: Match[] = [];
    for (let at = 0; at < pieces.length; at++) {
      const { entry } = pieces[at];
      const kept = known[entry.serial % REMEMBERED];
      const facts = kept?.entry === entry ? kept : learn(entry);
      profiles.push(facts.profile);
      openings.push(facts.openings);
      shapes.push(shapeOf(pieces[at]));
      if (facts.openings.length > 0) phrases.collect(pieces, at, at + 1, facts.openings, matches);
    }
    const casing = casingOf(pieces, shapes);
    const places = placesOf(matches, pieces.length);
    return {
      pieces,
      profiles,
      openings,
      shapes,
      matches,
      places,
      casing,
      style: 4 * casing + endingOf(pieces),
    };
  }

  return { phrases, observe };
}
