// What tells whether words that spell an entry are meant as it: "looked after the dog" is look_after, but "lives in
// Rome" is not live_in, and "hot water" is seldom trouble.

import type { Lexicon } from "../../inventory/lexicon.js";
import { exp } from "../../numeric/elementary.js";
import type { CohesionMeasure } from "../language.js";
import type { Tag } from "./function-words.js";
import type { Lattice } from "./lattice.js";
import { bandOf, hashOf, mix, scoreOf, UNITS, type Weights } from "./model.js";
import type { Match, Phrases } from "./phrases.js";
import type { Choice } from "./profile.js";
import { type Sentence, Shape } from "./sentence.js";
import { BOUNDARY } from "./tag-features.js";
import { isPlace, traitsOf } from "./traits.js";
import type { Lexeme } from "./vocabulary.js";

/** A sentence whose words have been tagged one by one. */
export interface TaggedSentence {
  sentence: Sentence;
  lattice: Lattice;
  /** Each word's likeliest choice. */
  best: Choice[];
}

const IN_NOUN_PHRASE = new Set<Tag>(["DET", "PRON", "ADJ", "NOUN", "PROPN", "NUM"]);
/** A letter or a number may head a noun: "vitamin C". */
const NOMINAL: Tag[] = ["NOUN", "PROPN", "X", "NUM"];
/** How far, in tokens, a word may be from an entry and still bear on it. */
const REACH = 10;
/** The widths of the bands into which cosines are put. */
const COHESION_STEP = 0.06;
const TRANSPARENCY_STEP = 0.15;
const LONGEST_PARTED_OBJECT = 5;
/** A word less likely than this to be a verb opens no parted entry, and to be a noun ends no object. */
const LEAST_CLASS = 0.2;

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
      // "Her" and "that" may stand alone.
      const isAlone =
        best[at].tag !== "DET" || (tag !== "ADJ" && pieces[at].entry.functionTags?.includes("PRON"));
      const isWhole = best[at].tag === "ADJ" ? lattice.probabilityOf(at, "NOUN") >= LEAST_CLASS : isAlone;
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

function objectKindOf(object: Lexeme | undefined, lexicon: Lexicon): number {
  if (!object) return 3;
  const { isTime, concreteness } = traitsOf(object, lexicon);
  return isTime ? 5 : isPlace(object, lexicon) ? 4 : concreteness;
}

/** From 0 to 2, or 3 if there is no noun among the words. */
function concretenessOf(words: readonly Lexeme[], lexicon: Lexicon): number {
  let [sum, count] = [0, 0];
  for (const word of words) {
    if (word.pos !== "noun") continue;
    sum += traitsOf(word, lexicon).concreteness;
    count++;
  }
  return count === 0 ? 3 : Math.round(sum / count);
}

const level = (value: number, step: number): number => Math.max(-4, Math.min(5, Math.floor(value / step)));

/** What the sentence's other words say of an entry that has more to it than a verb and a particle. */
function meaningFeatures(
  { lexeme, first, last, resumes }: Match,
  { best }: TaggedSentence,
  lexicon: Lexicon,
  measure: CohesionMeasure | undefined,
): number[] {
  const own: Lexeme[] = [];
  const others: Lexeme[] = [];
  for (let at = Math.max(0, first - REACH); at < best.length && at <= last + REACH; at++) {
    const { lexeme: word, tag } = best[at];
    const isOwn = at === first || (at >= resumes && at <= last);
    if (word && (tag === "NOUN" || tag === "ADJ" || tag === "VERB")) (isOwn ? own : others).push(word);
  }
  if (lexeme.isName || !own.some(({ pos }) => pos !== "verb")) return [];
  const { kind, concreteness, literalness } = traitsOf(lexeme, lexicon);
  const setting = 16 * concreteness + 4 * concretenessOf(own, lexicon) + concretenessOf(others, lexicon);
  const lemmasOf = (words: readonly Lexeme[]): string[] => Array.from(words, ({ lemma }) => lemma);
  const cohesion = measure?.(lexeme.senses, lemmasOf(own), lemmasOf(others));
  const features = [mix(kind, setting), mix(Math.sign(literalness), setting), Number(cohesion !== undefined)];
  if (!cohesion) return features;
  const { asEntry, asWords } = cohesion;
  const transparency = mix(level(cohesion.transparency, TRANSPARENCY_STEP), Math.sign(literalness));
  features.push(
    mix(transparency, setting),
    mix(transparency, level(asWords - asEntry, COHESION_STEP)),
    mix(transparency, level(asWords, COHESION_STEP)),
    mix(transparency, level(asEntry, COHESION_STEP)),
    mix(concreteness, level(asWords - asEntry, COHESION_STEP)),
  );
  return features;
}

/** Without `measure`, the entry's senses have no say. */
export function phraseFeatures(
  match: Match,
  tagged: TaggedSentence,
  lexicon: Lexicon,
  measure?: CohesionMeasure,
): number[] {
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
  const objectKind = objectKindOf(object, lexicon);
  const opener = best[first].lexeme;
  const openerKind = opener ? traitsOf(opener, lexicon) : undefined;
  const isInLonger = matches.some(
    (other) => other.first <= first && other.last >= last && other.last - other.first > last - first,
  );
  const isHyphenated =
    Number(sentence.pieces[first + 1].written === "-") + 2 * Number(lexeme.lemma.includes("-"));

  const features = [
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
    mix(mix(kind, best[first + 1].id), Number(isParted && resumes === first + 2)),
    mix(mix(lastWord, resumes - first), next.code),
  ];
  features.push(...meaningFeatures(match, tagged, lexicon, measure));
  for (let template = 0; template < features.length; template++)
    features[template] = mix(features[template], template);
  return features;
}

export function phraseProbability(features: readonly number[], weights: Weights): number {
  return 1 / (1 + exp(-scoreOf(weights, features, features.length) / UNITS));
}
