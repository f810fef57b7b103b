import type { Lexicon } from "../../inventory/lexicon.js";
import { type Pos, posOfTag, TAG_OF_POS } from "../../inventory/pos.js";
import { occurrenceOf } from "../candidates.js";
import { givenSentences, type GivenToken } from "../given-token.js";
import { checkEnglish } from "../identify.js";
import {
  checkTokenCount,
  type KnownSenses,
  type Language,
  type LanguageOptions,
  type Occurrence,
  type Reading,
} from "../language.js";
import { type EnglishAnalyser, type GivenWord, loadEnglishAnalyser } from "./analyser.js";
import { fullForm } from "./contractions.js";
import { slotOf } from "./phrases.js";
import { readingOf, unlisted } from "./readings.js";
import { lemmaSpelling, posOfWord } from "./spelling.js";
import { type Lexeme, nearestLexeme, type Vocabulary } from "./vocabulary.js";

/** Benchmarks tag these as verbs even where they are auxiliaries. */
const AUXILIARIES = /^(?:be|have|do|can|could|will|would|shall|should|may|might|must)$/;

/** A lemma as it is given if WordNet has it; failing that, the nearest that the lemma or the text leads to. */
function lexemeOf(text: string, lemma: string, pos: Pos, vocabulary: Vocabulary): Lexeme | undefined {
  const exact = vocabulary.lexeme(lemma, pos);
  if (exact) return exact;
  const entry = vocabulary.entry(lemma);
  const nearest = nearestLexeme(entry, pos);
  if (nearest?.pos === pos) return nearest;

  const written = nearestLexeme(vocabulary.entry(lemmaSpelling(text)), pos);
  return written?.pos === pos ? written : entry.functionTags ? undefined : (nearest ?? written);
}

function textOccurrences(text: string, known: KnownSenses, analyser: EnglishAnalyser): Occurrence[] {
  const occurrences: Occurrence[] = [];
  for (const tokens of analyser.sentences(text, known)) checkTokenCount(occurrences.push(...tokens));
  return occurrences;
}

const tagOf = ({ tag, pos }: GivenToken): string | undefined => tag ?? (pos && TAG_OF_POS[pos]);

/** What the caller gives is kept. The rest comes from `guess`, which was made in the knowledge of any given tag. */
function givenOccurrence(
  token: GivenToken,
  { start, end }: GivenWord,
  sentence: number,
  guess: Occurrence | undefined,
  vocabulary: Vocabulary,
): Occurrence {
  const { text, asked = true } = token;
  let tag = tagOf(token) ?? (guess as Occurrence).tag;
  const isGuessed = token.lemma === undefined && guess?.tag === tag;
  const lemma = isGuessed ? guess.lemma : lemmaSpelling(token.lemma ?? text);
  let pos = token.pos ?? posOfTag(tag) ?? (asked ? posOfWord(lemma, tag) : undefined);
  if (!asked && pos === "verb" && AUXILIARIES.test(lemma)) [pos, tag] = [undefined, "AUX"];

  let readings: readonly Reading[] = [];
  if (pos && isGuessed && guess.pos === pos && (guess.candidates.length > 0 || !tagOf(token))) {
    readings = guess.readings ?? [];
  } else if (pos) {
    const proper = tag === "PROPN" && pos === "noun";
    const found = lexemeOf(text, lemma, pos, vocabulary);
    const lexeme = found && (!proper || found.names.length > 0) ? found : unlisted(lemma, pos);
    if (lexeme.pos !== pos) tag = TAG_OF_POS[lexeme.pos];
    readings = [readingOf({ start, end }, lexeme, proper, 1)];
  }
  return occurrenceOf({ text, start, end, lemma, pos: undefined, tag, sentence }, readings, asked);
}

function givenOccurrences(tokens: readonly GivenToken[], analyser: EnglishAnalyser): Occurrence[] {
  const text = tokens.map((token) => token.text).join(" ");
  const occurrences: Occurrence[] = [];
  let end = -1;
  let sentence = 0;
  for (const given of givenSentences(tokens)) {
    const words = given.map((token): GivenWord => ({
      start: end + 1,
      end: (end += 1 + token.text.length),
      tag: tagOf(token),
    }));
    const isWhole = given.every((token) => tagOf(token) && token.lemma !== undefined);
    const guesses = isWhole ? [] : analyser.analyseWords(text, words);
    given.forEach((token, at) =>
      occurrences.push(givenOccurrence(token, words[at], sentence, guesses[at], analyser.vocabulary)),
    );
    sentence++;
  }
  return occurrences;
}

/** A phrase may fill an entry's slot: "lost my temper", "broke Mary's heart". */
function lemmasOf(text: string, pos: Pos, vocabulary: Vocabulary): string[] {
  const form = fullForm(lemmaSpelling(text));
  const slotted = form
    .split("_")
    .map((word, at) => (at === 0 ? word : word.endsWith("'s") ? "one's" : (slotOf(word) ?? word)))
    .join("_");
  for (const spelling of new Set([form, slotted, slotted.replace("_one's", "_someone's")])) {
    const lemmas = vocabulary.lemmasOf(spelling, pos);
    if (lemmas.length > 0) return lemmas;
  }
  return vocabulary.entry(form).lexemes.flatMap((lexeme) => (lexeme.pos === pos ? lexeme.lemma : []));
}

/** Unless the caller has said what `lang` the text is in, a document in another language is refused. */
export async function loadEnglish(
  lexicon: Lexicon,
  options: LanguageOptions,
  lang?: string,
): Promise<Language> {
  const analyser = await loadEnglishAnalyser(lexicon, options);
  const unchecked: Language = {
    analyse: (text, known) => textOccurrences(text, known, analyser),
    analyseTokens: (tokens) => givenOccurrences(tokens, analyser),
    lemmasOf: (text, pos) => lemmasOf(text, pos, analyser.vocabulary),
  };
  if (lang !== undefined) return unchecked;
  const checked = (occurrences: Occurrence[]): Occurrence[] => {
    checkEnglish(occurrences, analyser.vocabulary);
    return occurrences;
  };
  return {
    ...unchecked,
    analyse: (text, known) => checked(unchecked.analyse(text, known)),
    analyseTokens: (tokens) => checked(unchecked.analyseTokens(tokens)),
    unchecked,
  };
}
