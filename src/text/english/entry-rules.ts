// Whether words that spell one of WordNet's multiword entries really are that entry: "looked after the dog"
// is look_after, but "lives in Rome" is not live_in, and "hot water" is seldom trouble.

import type { Lexicon } from "../../lexicon/lexicon.js";
import type { Piece } from "./split.js";
import { OBJECT_FRAMES } from "./tag-features.js";
import type { Entry, Reading, Vocabulary } from "./vocabulary.js";

/** A tagged sentence. */
export interface Sentence {
  pieces: readonly Piece[];
  tags: string[];
}

/** Pieces from `first` to `last` that spell an entry. */
export interface Match {
  first: number;
  last: number;
  reading: Reading;
}

const wordSet = (words: string): ReadonlySet<string> => new Set(words.split(" "));

const PARTICLES = wordSet("up out off down away back apart together aside forth");
const LIGHT_PREPOSITIONS = wordSet("to in on at for with by into from");
/** After a verb of motion and before a noun phrase, these only say where: "ran down the street". */
const PATHS = wordSet("to into in on up down over across through along around round by past");
const MOTIONS = wordSet(
  "go come get run walk drive ride fly climb jump fall move swim roll slide sail travel step sit stand",
);
const THINGS = /^noun\.(?:animal|artifact|body|food|location|object|plant|substance)$/;

/** Tag counts from which an entry is taken as usual, and as a fixed phrase. */
const USUAL = 3;
const FIXED = 10;
/** An adjective with this count is an everyday one, which joins with any noun. */
const PLAIN = 50;
/** A verb with a light preposition must have this share of the verb's own count, if it is not usual. */
const LEAST_SHARE = 0.08;
const LONGEST_PARTED_OBJECT = 3;

const isNoun = (tag: string | undefined): boolean => tag === "NOUN" || tag === "PROPN";
const opensNounPhrase = (tag: string | undefined): boolean =>
  isNoun(tag) || tag === "DET" || tag === "PRON" || tag === "ADJ" || tag === "NUM";
const isCommonWord = ({ readings, functionTags }: Entry): boolean =>
  !!functionTags || readings.some(({ isName }) => !isName);

function isTransitive({ senses }: Reading, lexicon: Lexicon): boolean {
  return senses.some((sense) => lexicon.frames(sense).some((frame) => OBJECT_FRAMES.has(frame)));
}

/** For a compound that SemCor never saw, WordNet's structure has to tell whether it is a term. */
function isTerm({ senses, lemma }: Reading, hasPlainAdjective: boolean, lexicon: Lexicon): boolean {
  const head = lemma.slice(lemma.search(/[^_-]*$/));
  return senses.some((sense) => {
    const synset = lexicon.synset(sense);
    if (THINGS.test(lexicon.lexicographerFile(synset))) return true;
    const isKindOfHead = lexicon
      .related(synset, "@")
      .some((parent) => lexicon.synsetLemmas(parent).includes(head));
    // "Price increase" is only its parts, unless it has other names. "Big fish" is an idiom, and mostly not meant.
    return isKindOfHead ? lexicon.synsetSenses(synset).length > 1 : !hasPlainAdjective;
  });
}

function isNounEntry({ pieces, tags }: Sentence, { first, last, reading }: Match, lexicon: Lexicon): boolean {
  const parts = pieces.slice(first, last + 1);
  const isModifier = isNoun(tags[first]) || tags[first] === "ADJ" || tags[first] === "NUM";
  if (reading.isName) {
    const isCapitalised = pieces[last].written !== pieces[last].entry.form;
    return tags[first] !== "DET" && (isCapitalised || !parts.every(({ entry }) => isCommonWord(entry)));
  }
  // In "the swimming pool" the verb is a modifier, and in "is drinking water" it is not.
  const isGerund = tags[first] === "VERB" && /^(?:DET|ADJ|ADP|CCONJ|PART)$/.test(tags[first - 1] ?? "");
  if (!isModifier && !isGerund) return false;
  if (reading.count > 0)
    return (
      isNoun(tags[last]) || (tags[last] !== "ADP" && tags[last] !== "AUX" && !opensNounPhrase(tags[last + 1]))
    );
  if (!isNoun(tags[last]) || tags[first] === "NUM" || tags.slice(first, last).includes("CCONJ")) return false;
  const isPlainAdjective =
    tags[first] === "ADJ" &&
    (pieces[first].entry.readings.find(({ pos }) => pos === "adjective")?.count ?? 0) >= PLAIN;
  return isTerm(reading, isPlainAdjective, lexicon);
}

function isVerbEntry({ pieces, tags }: Sentence, { first, last, reading }: Match, lexicon: Lexicon): boolean {
  const verb = pieces[first].entry.readings.find(({ pos }) => pos === "verb");
  if (tags[first] !== "VERB" || !verb) return false;
  const { count } = reading;
  const word = pieces[last].entry.form;
  const hasObject = opensNounPhrase(tags[last + 1]);
  if (tags[last] === "PART") return count >= FIXED && !MOTIONS.has(verb.lemma);
  if (tags[last] === "PRON") return count > 0 && (tags[last + 1] ?? "PUNCT") === "PUNCT" && last > first + 1;
  if (verb.lemma === "be") return count >= USUAL && tags[last] === "VERB";
  if (tags[last] !== "ADP" && !PARTICLES.has(word))
    return !isNoun(tags[last + 1]) && (count > 0 || last > first + 1);
  if (last > first + 1) return true;
  if (!hasObject) return count > 0 || (PARTICLES.has(word) && !MOTIONS.has(verb.lemma));
  if (!isTransitive(reading, lexicon) || (MOTIONS.has(verb.lemma) && PATHS.has(word))) return false;
  if (!LIGHT_PREPOSITIONS.has(word)) return count > 0 || PARTICLES.has(word);
  const isUsual = count >= USUAL && word !== "at" && word !== "to";
  return isUsual || count + 1 >= LEAST_SHARE * verb.count + Number(count === 0) / 2;
}

function isModifierEntry({ pieces, tags }: Sentence, { first, last, reading }: Match): boolean {
  const { count, lemma } = reading;
  const next = tags[last + 1];
  if (
    pieces
      .slice(first, last + 1)
      .some(({ entry }) => !entry.functionTags && entry.readings.length === 0 && /^[a-z]/.test(entry.form))
  )
    return true;
  if (count === 0 || tags[last] === "SCONJ") return false;
  if (last > first + 1 && !opensNounPhrase(next) && count >= USUAL) return true;
  if (/^(?:AUX|CCONJ|SCONJ)$/.test(tags[first])) return false;
  if (tags[last] === "ADP" || tags[last] === "PART") return count >= FIXED && !isNoun(tags[first]);
  if (reading.pos === "adverb" && isNoun(next) && tags[last] !== "ADV") return false;
  if (count >= FIXED) return true;
  if (tags[last] === "PRON" || tags[last] === "DET") return false;
  if (lemma.includes("-")) return isNoun(next);
  return pieces[last + 1]?.entry.form !== "of" && (count >= USUAL || tags[first] === "ADP") && !isNoun(next);
}

export function isEntry(sentence: Sentence, match: Match, { lexicon }: Vocabulary): boolean {
  if (match.reading.pos === "noun") return isNounEntry(sentence, match, lexicon);
  if (match.reading.pos === "verb") return isVerbEntry(sentence, match, lexicon);
  return isModifierEntry(sentence, match);
}

/** A phrasal verb whose object comes before its particle: "turned the light off". */
export function partedVerbAt(
  { pieces, tags }: Sentence,
  first: number,
  verb: string,
  vocabulary: Vocabulary,
): Match | undefined {
  if (tags[first] !== "VERB" || verb === "be" || verb === "have") return undefined;
  let last = first + 1;
  while (last <= first + LONGEST_PARTED_OBJECT && opensNounPhrase(tags[last])) last++;
  if (last === first + 1 || !/^(?:ADP|ADV)$/.test(tags[last] ?? "") || opensNounPhrase(tags[last + 1]))
    return undefined;
  const particle = pieces[last].entry.form;
  const next = pieces[last + 1]?.entry.form;
  const endsClause = next === undefined || tags[last + 1] === "PUNCT" || tags[last + 1] === "CCONJ";
  if (PARTICLES.has(particle) ? next === "of" : !endsClause) return undefined;
  const reading = vocabulary.reading(`${verb}_${particle}`, "verb");
  return reading && reading.count > 0 && isTransitive(reading, vocabulary.lexicon)
    ? { first, last, reading }
    : undefined;
}
