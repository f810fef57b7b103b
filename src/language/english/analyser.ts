import type { Lexicon } from "../../inventory/lexicon.js";
import type { CohesionMeasure, KnownSenses, LanguageOptions, Occurrence } from "../language.js";
import { Lattice } from "./lattice.js";
import { loadTagModel, type TagModel, UNITS } from "./model.js";
import { matchesIn, phraseFeatures, phraseProbability, type TaggedSentence } from "./phrase-features.js";
import type { Match } from "./phrases.js";
import type { Choice } from "./profile.js";
import { type JudgedMatch, tokensOf } from "./readings.js";
import { createSentenceReader, type Sentence } from "./sentence.js";
import { LONGEST_SENTENCE, type Piece, pieceOf, settled, splitSentences } from "./split.js";
import { type Lexeme, Vocabulary } from "./vocabulary.js";

/** One of a caller's words, with its Universal Dependencies tag if that is known. */
export interface GivenWord {
  start: number;
  end: number;
  tag: string | undefined;
}

export interface EnglishAnalyser {
  vocabulary: Vocabulary;
  /** Raw text to tokens: words, multiword entries and marks. */
  analyse(text: string): Occurrence[];
  /** The same tokens, a sentence at a time. */
  sentences(text: string, known?: KnownSenses): Generator<Occurrence[]>;
  /** A token for each word of a sentence that is already cut up. */
  analyseWords(text: string, words: readonly GivenWord[]): Occurrence[];
}

/** A choice whose own score is this far below its word's best is too unlikely to follow. */
export const BEAM = 5 * UNITS;
/** The odds that a given tag lends to the choices that have it. */
const GIVEN = 1e9;

/** An entry is certain where a known sense is its own, and ruled out where a known sense is another's. */
function withKnownSenses(match: JudgedMatch, pieces: readonly Piece[], known: KnownSenses): number {
  const { lexeme, first, last, resumes } = match;
  let { probability } = match;
  for (const { start, end, entry } of [pieces[first], ...pieces.slice(resumes, last + 1)]) {
    for (let offset = start; offset < end; offset++) {
      const senses = known.get(offset);
      if (!senses) continue;
      const fits = (each: Lexeme): boolean => each.senses.some((sense) => senses.includes(sense));
      // A synset may have both the entry and its word alone.
      if (!fits(lexeme) || (match.probability < 0.1 && entry.lexemes.some(fits))) return 0;
      probability = 1;
    }
  }
  return probability;
}

/** A sentence with the likeliest choices of the lattice's latest inference. */
export function taggedBy(lattice: Lattice, sentence: Sentence): TaggedSentence {
  const best: Choice[] = [];
  for (let at = 0; at < sentence.pieces.length; at++) best.push(lattice.choices[lattice.bestSlot(at)]);
  return { sentence, lattice, best };
}

function createEnglishAnalyser(
  lexicon: Lexicon,
  model: TagModel,
  cohesion?: CohesionMeasure,
): EnglishAnalyser {
  const vocabulary = new Vocabulary(lexicon);
  const { phrases, observe } = createSentenceReader(vocabulary, model);
  const lattice = new Lattice(model.tagWeights);

  function judge(match: Match, tagged: TaggedSentence, known: KnownSenses | undefined): JudgedMatch {
    const probability = phraseProbability(
      phraseFeatures(match, tagged, lexicon, cohesion),
      model.phraseWeights,
    );
    const { lexeme, first, last, resumes } = match;
    const judged = { lexeme, first, last, resumes, probability };
    if (known?.size) judged.probability = withKnownSenses(judged, tagged.sentence.pieces, known);
    return judged;
  }

  function* sentences(text: string, known?: KnownSenses): Generator<Occurrence[]> {
    let number = 0;
    for (const pieces of splitSentences(text, vocabulary)) {
      const sentence = observe(pieces);
      lattice.build(sentence, BEAM);
      lattice.infer();
      const tagged = taggedBy(lattice, sentence);
      const matches: JudgedMatch[] = [];
      matchesIn(tagged, phrases).forEach((match) => matches.push(judge(match, tagged, known)));
      yield tokensOf(text, tagged, matches, number++, vocabulary);
    }
  }

  function analyseWords(text: string, words: readonly GivenWord[]): Occurrence[] {
    const tokens: Occurrence[] = [];
    for (let from = 0; from < words.length; from += LONGEST_SENTENCE) {
      const given = words.slice(from, from + LONGEST_SENTENCE);
      const pieces = given.map(({ start, end }) => pieceOf(text.slice(start, end), start, end, vocabulary));
      const sentence = observe(settled(pieces, vocabulary));
      lattice.build(sentence, given.some(({ tag }) => tag) ? Infinity : BEAM);
      lattice.infer(lattice.factors((at, { tag }) => (tag === given[at].tag ? GIVEN : 1)));
      tokens.push(...tokensOf(text, taggedBy(lattice, sentence), [], 0, vocabulary));
    }
    return tokens;
  }

  return { vocabulary, sentences, analyseWords, analyse: (text) => [...sentences(text)].flat() };
}

export async function loadEnglishAnalyser(
  lexicon: Lexicon,
  options: LanguageOptions = {},
): Promise<EnglishAnalyser> {
  const [model, cohesion] = await Promise.all([loadTagModel(options), options.cohesion]);
  return createEnglishAnalyser(lexicon, model, cohesion);
}
