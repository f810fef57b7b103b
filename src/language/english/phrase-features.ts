// What tells whether words that spell an entry are meant as it: "looked after the dog" is look_after, but "lives in
// Rome" is not live_in, and "hot water" is seldom trouble.

import type { Lexicon } from "../../inventory/lexicon.js";
import { exp } from "../../numeric/elementary.js";
import type { Tag } from "./function-words.js";
import type { Lattice } from "./lattice.js";
import { bandOf, hashOf, mix, scoreOf, UNITS, type Weights } from "./model.js";
import type { Match, Phrases } from "./phrases.js";
import { type Choice, OBJECT_FRAMES, shareWithFrames } from "./profile.js";
import { type Sentence, Shape } from "./sentence.js";
import { BOUNDARY } from "./tag-features.js";
import type { Lexeme } from "./vocabulary.js";

/** A sentence whose words have been tagged one by one. */
export interface TaggedSentence {
  sentence: Sentence;
  lattice: Lattice;
  /** Each word's likeliest choice. */
  best: Choice[];
}

/** What WordNet says of a lexeme, as hashes and small numbers. */
interface Traits {
  id: number;
  /** Its class, and whether it is a name or has a slot. */
  kind: number;
  /** From 0 to 2: how many of its senses take an object. */
  transitivity: number;
  /** From 0 to 2: how many of its senses are motions, or things that can be touched. */
  concreteness: number;
  /** How far its glosses and synonyms use its own words, as those of "coral reef" do and those of "hot water" do not. */
  literalness: number;
  /** How many senses and examples it has. */
  standing: number;
}

const CONCRETE =
  /^(?:verb\.(?:motion|perception)|noun\.(?:artifact|location|object|body|plant|animal|food|substance))$/;
const IN_NOUN_PHRASE = new Set<Tag>(["DET", "PRON", "ADJ", "NOUN", "PROPN", "NUM"]);
/** A letter or a number may head a noun: "vitamin C". */
const NOMINAL: Tag[] = ["NOUN", "PROPN", "X", "NUM"];
const LONGEST_PARTED_OBJECT = 5;
/** A word less likely than this to be a verb opens no parted entry, and to be a noun ends no object. */
const LEAST_CLASS = 0.2;

const knownTraits = new WeakMap<Lexeme, Traits>();

const PLACES = /^(?:way|structure|location|geological_formation|body_of_water|land|tract|facility)$/;
const knownPlaces = new WeakMap<Lexeme, boolean>();

/** Whether a fair part of a noun's senses are places that one can go to or through. */
export function isPlace(noun: Lexeme, lexicon: Lexicon): boolean {
  // Another wordnet's hypernyms may run in a circle.
  const isWithin = (synset: number, below: number[] = []): boolean =>
    !below.includes(synset) &&
    /^noun\.(?:artifact|location|object|Tops)$/.test(lexicon.lexicographerFile(synset)) &&
    (PLACES.test(lexicon.lemma(lexicon.synsetSenses(synset)[0])) ||
      lexicon.related(synset, "@", "@i").some((above) => isWithin(above, [...below, synset])));
  if (!knownPlaces.has(noun)) {
    const places = noun.senses.filter((sense) => isWithin(lexicon.synset(sense)));
    knownPlaces.set(noun, 5 * places.length >= noun.senses.length);
  }
  return knownPlaces.get(noun) as boolean;
}

function traitsOf(lexeme: Lexeme, lexicon: Lexicon): Traits {
  return knownTraits.get(lexeme) ?? addTraits(lexeme, lexicon);
}

function addTraits(lexeme: Lexeme, lexicon: Lexicon): Traits {
  const { lemma, pos, senses, isName } = lexeme;
  const concrete = senses.filter((sense) => CONCRETE.test(lexicon.lexicographerFile(lexicon.synset(sense))));
  const words = lemma.split(/[_-]/);
  const glosses = Array.from(words.length > 1 ? senses : [], (sense) => lexicon.gloss(lexicon.synset(sense)));
  const defines = (word: string): number =>
    Number(glosses.some((gloss) => gloss.split('"', 1)[0].includes(word.slice(0, 5))));
  const traits = {
    id: hashOf(`${pos} ${lemma}`),
    kind: hashOf(`${pos} ${isName} ${/one's|oneself/.test(lemma)}`),
    transitivity:
      pos === "verb" ? Math.ceil(1.9 * shareWithFrames(lexeme, OBJECT_FRAMES, lexicon) - 0.001) : 0,
    concreteness: Math.round((2 * concrete.length) / senses.length),
    literalness: defines(words[0]) + 2 * defines(words[words.length - 1]),
    standing:
      2 * Math.min(32 - Math.clz32(senses.length), 3) + Number(glosses.some((gloss) => gloss.includes('"'))),
  };
  knownTraits.set(lexeme, traits);
  return traits;
}

/** The word of an entry that inflects, and that stands for it when the words are taken literally. */
export function headOf({ lexeme, first, last }: Match, { best }: TaggedSentence): number {
  if (lexeme.pos === "verb") return first;
  for (let at = first + 1; at < last; at++)
    if (lexeme.pos === "noun" && best[at].tag === "ADP") return at - 1;
  return last;
}

/** The entries that a sentence spells, with those that an object parts: "called the meeting off". */
export function matchesIn({ sentence, lattice, best }: TaggedSentence, phrases: Phrases): Match[] {
  const { pieces, openings } = sentence;
  const matches = sentence.matches.slice();
  for (let verb = 0; verb + 2 < pieces.length; verb++) {
    if (openings[verb].length === 0 || lattice.probabilityOf(verb, "VERB") < LEAST_CLASS) continue;
    const end = Math.min(pieces.length - 1, verb + 1 + LONGEST_PARTED_OBJECT);
    for (let at = verb + 1; at < end && (IN_NOUN_PHRASE.has(best[at].tag) || best[at].lemma === "'s"); at++) {
      const { tag } = best[at + 1];
      const isWhole =
        best[at].tag === "ADJ" ? lattice.probabilityOf(at, "NOUN") >= LEAST_CLASS : best[at].tag !== "DET";
      if (isWhole && (tag === "ADP" || tag === "ADV" || tag === "ADJ"))
        phrases.collect(pieces, verb, at + 1, openings[verb], matches);
    }
  }
  return matches;
}

/** The last noun of the noun phrase that begins at a word, if one does. */
function nounFrom(best: readonly Choice[], from: number): Choice | undefined {
  let noun: Choice | undefined;
  for (let at = from; at < best.length && IN_NOUN_PHRASE.has(best[at].tag); at++) {
    if (best[at].tag === "NOUN" || best[at].tag === "PROPN") noun = best[at];
    else if (noun) break;
  }
  return noun;
}

export function phraseFeatures(match: Match, tagged: TaggedSentence, lexicon: Lexicon): number[] {
  const { lexeme, first, last, resumes } = match;
  const { sentence, lattice, best } = tagged;
  const { profiles, shapes, casing, style, matches } = sentence;
  const { id, transitivity, concreteness, literalness, standing, kind: ownKind } = traitsOf(lexeme, lexicon);
  const isParted = resumes > first + 1;
  const kind = mix(ownKind, Number(isParted));
  const before = first > 0 ? best[first - 1] : BOUNDARY;
  const next = last + 1 < best.length ? best[last + 1] : BOUNDARY;
  const hasObject = Number(IN_NOUN_PHRASE.has(next.tag));
  const frame = 2 * hasObject + Number(isParted);
  let tags = mix(kind, best[first].code);
  for (let at = resumes; at <= Math.min(last, resumes + 2); at++) tags = mix(tags, best[at].code);

  const head = headOf(match, tagged);
  const fit = bandOf(
    lexeme.pos === "verb"
      ? lattice.probabilityOf(head, "VERB")
      : NOMINAL.reduce((sum, tag) => sum + lattice.probabilityOf(head, tag), 0),
  );
  const capitals =
    4 * casing +
    2 * Number(shapes[first] !== Shape.lower && first > 0) +
    Number(shapes[last] !== Shape.lower);
  const lastWord = mix(kind, profiles[last].word);
  const length = Math.min(last - resumes, 2);
  const object = lexeme.pos === "verb" ? nounFrom(best, isParted ? first + 1 : last + 1)?.lexeme : undefined;
  const objectKind = !object ? 3 : isPlace(object, lexicon) ? 4 : traitsOf(object, lexicon).concreteness;
  const opener = best[first].lexeme;
  const openerKind = opener ? traitsOf(opener, lexicon) : undefined;
  const isInLonger = matches.some(
    (other) => other.first <= first && other.last >= last && other.last - other.first > last - first,
  );
  const isHyphenated =
    Number(sentence.pieces[first + 1].written === "-") + 2 * Number(lexeme.lemma.includes("-"));

  return [
    mix(kind, length),
    mix(id, 0),
    mix(id, frame),
    mix(id, next.code),
    mix(id, next.id),
    mix(id, before.code),
    mix(id, best[first].state),
    mix(id, objectKind),
    mix(tags, 0),
    mix(tags, next.code),
    mix(tags, before.code),
    mix(tags, literalness),
    mix(tags, concreteness),
    mix(tags, standing),
    mix(kind, fit),
    mix(kind, capitals),
    mix(kind, style & 3),
    mix(kind, 4 * Number(isInLonger) + isHyphenated),
    mix(kind, next.role),
    mix(kind, before.role),
    mix(kind, 4 * transitivity + frame),
    mix(mix(kind, best[first].state), before.code),
    mix(mix(kind, best[first].id), frame),
    mix(mix(kind, hashOf(best[first].lemma)), length),
    mix(mix(kind, hashOf(best[first].lemma)), 4 * objectKind + frame),
    mix(lastWord, 4 * length + frame),
    mix(lastWord, next.code),
    mix(lastWord, 4 * transitivity + frame),
    mix(mix(lastWord, frame), 4 * objectKind + (openerKind?.concreteness ?? 3)),
    mix(
      mix(kind, frame),
      16 * objectKind + 4 * (openerKind?.concreteness ?? 3) + (openerKind?.transitivity ?? 3),
    ),
  ].map((feature, template) => mix(feature, template));
}

export function phraseProbability(features: readonly number[], weights: Weights): number {
  return 1 / (1 + exp(-scoreOf(weights, features, features.length) / UNITS));
}
