// Which language a text is in. Names, jargon and lists mislead any detector, so it is asked only about running
// words that English does not account for, and believed only when it is far from English.

import { InputError, type Place } from "../errors.js";
import type { Lexicon } from "../inventory/lexicon.js";
import { detector } from "../libraries/eld.js";
import type { Vocabulary } from "./english/vocabulary.js";

/** A long text is judged by so many passages of so many tokens, spread evenly over it. */
const PASSAGES = 8;
const PASSAGE_LENGTH = 60;
/** Fewer words than this between two marks may be an item of a list. */
const SHORTEST_CLAUSE = 4;
/** What a text needs to be judged at all. */
const FEWEST = { words: 5, besidesNames: 4, kanji: 5 };
/** Short foreign words are often spelt as English ones, so a foreign text may have as few unknown ones as this. */
const LEAST_UNKNOWN_SHARE = 0.2;
/** The detector's scores run from 0 to 1. The best must reach this, plus a share of English's own. */
const SURE = { score: 0.58, shareOfEnglish: 0.35 };
/** For a language that the detector lacks: so many unknown words, their share, and English's greatest score. */
const UNLISTED = { words: 15, share: 0.7, english: 0.3 };
/** Grammar needs words of at most this length. A list of drugs or species has few. */
const SHORT_WORD = 4;

/** Vectors of any language hold a few English words. English ones have this many, or this share. */
const ENGLISH_ENOUGH = { words: 1000, share: 0.05 };

/** Two letters in a row, since one alone is a symbol, as in "µm". */
const OTHER_SCRIPT =
  /[^\P{L}\p{sc=Latin}]\p{M}*[^\P{L}\p{sc=Latin}]|[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Hangul}]/u;
/** Scripts that are written without spaces. They have a word for about two letters. */
const UNSPACED = /[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Thai}]/gu;
const KANA = /[\p{sc=Hiragana}\p{sc=Katakana}]/gu;
const NAME = /^\p{Lu}\p{Ll}/u;
const WORD = /^['’]?\p{L}[\p{L}\p{M}'’ -]*$/u;
/** Shorthand such as "thx" shows no language, and misleads the detector. */
const VOWELLESS = /^[b-df-hj-np-tv-xz]{3,}$/i;
/** Japanese prose has more kana than kanji. Chinese may quote a few. */
const LEAST_KANA_SHARE = 0.1;

function count(text: string, pattern: RegExp): number {
  return text.match(pattern)?.length ?? 0;
}

/** Whether most of the letters are of a script in which spaces do not mark the words. */
export function isUnspaced(text: string): boolean {
  return 2 * count(text, UNSPACED) > count(text, /\p{L}/gu);
}

/** Whether a text has Japanese in it. Kanji with hardly any kana may be a heading, or Chinese. */
export function hasJapanese(text: string): boolean {
  const letters = count(text, UNSPACED);
  if (letters === 0) return false;
  if (letters < FEWEST.kanji || count(text, KANA) >= LEAST_KANA_SHARE * letters) return true;
  return detector().detect(text).language === "ja";
}

/** The words of those runs between marks and numbers that are long enough to have grammar. */
function runningWords(forms: readonly string[]): string[] {
  const clauses: string[][] = [[]];
  for (const form of forms) {
    if (WORD.test(form)) clauses[clauses.length - 1].push(form);
    else clauses.push([]);
  }
  return clauses.filter(({ length }) => length >= SHORTEST_CLAUSE).flat();
}

function otherScript(forms: readonly string[], unknown: ReadonlySet<string>): string | undefined {
  const foreign = forms.filter((form) => unknown.has(form) && OTHER_SCRIPT.test(form));
  if (foreign.length === 0) return undefined;
  const written = foreign.join("");
  const words = Math.max(foreign.length, count(written, UNSPACED) / 2);
  if (words <= 2 * forms.filter((form) => WORD.test(form) && !unknown.has(form)).length) return undefined;
  return count(written, KANA) > 0
    ? "it looks like Japanese, which needs a Japanese wordnet or `sensefield topic tag`"
    : "it is in another script";
}

function otherLanguage(forms: readonly string[], unknown: ReadonlySet<string>): string | undefined {
  const words = runningWords(forms).filter((form) => !VOWELLESS.test(form));
  const common = words.filter((form, at) => at === 0 || !NAME.test(form));
  const strange = common.filter((form) => unknown.has(form));
  if (words.length < FEWEST.words || common.length < FEWEST.besidesNames) return undefined;
  if (strange.length < LEAST_UNKNOWN_SHARE * common.length) return undefined;

  const result = detector().detect(words.join(" "));
  if (result.language === "en") return undefined;
  const { en: english = 0, [result.language]: best = 0 } = result.getScores();
  const isListed = best >= SURE.score + SURE.shareOfEnglish * english;
  const isUnlisted =
    english < UNLISTED.english &&
    strange.length >= Math.max(UNLISTED.words, UNLISTED.share * common.length) &&
    5 * strange.filter(({ length }) => length <= SHORT_WORD).length >= strange.length;
  return isListed || isUnlisted ? "its words are those of another language" : undefined;
}

/** Why a passage is surely not English, if it is not. */
function foreignSign(forms: readonly string[], vocabulary: Pick<Vocabulary, "entry">): string | undefined {
  const isUnknown = (form: string): boolean => {
    const { functionTags, lexemes } = vocabulary.entry(form.toLowerCase().replaceAll("’", "'"));
    // Only a multiword entry has a space in it.
    return !functionTags && lexemes.length === 0 && !form.includes(" ") && /\p{L}/u.test(form);
  };
  const unknown = new Set(forms.filter(isUnknown));
  return unknown.size === 0 ? undefined : (otherScript(forms, unknown) ?? otherLanguage(forms, unknown));
}

/** Refuses a document of which most is surely in another language. */
export function checkEnglish(
  tokens: readonly { text: string }[],
  vocabulary: Pick<Vocabulary, "entry">,
  place?: Place,
): void {
  const passages = Math.min(PASSAGES, Math.ceil(tokens.length / PASSAGE_LENGTH));
  let passed = 0;
  let cause: string | undefined;
  for (let at = 0; at < passages && 2 * passed < passages; at++) {
    const start = Math.floor((at * tokens.length) / passages);
    const forms = tokens.slice(start, start + PASSAGE_LENGTH).map(({ text }) => text);
    const sign = foreignSign(forms, vocabulary);
    if (sign) cause = sign;
    else passed++;
  }
  if (2 * passed >= passages) return;
  throw new InputError(`the text is not English: ${cause}. To read it as English, set lang to en`, place);
}

/** Refuses the words of vectors or of a thesaurus that would have no effect on English text. */
export function checkEnglishWords(
  words: readonly string[],
  { lemmas }: Pick<Lexicon, "lemmas">,
  subject: "the vectors are" | "the thesaurus is",
): void {
  const needed = Math.max(1, Math.min(ENGLISH_ENOUGH.words, ENGLISH_ENOUGH.share * words.length));
  let found = 0;
  for (const word of words) {
    // WordNet also lists the letters and many numbers.
    if (/^[a-z]{2}/.test(word) && lemmas.indexOf(word) >= 0 && ++found >= needed) return;
  }
  const share = `${found} of ${words.length} words are English words in lower case`;
  throw new InputError(`${subject} not for English: ${share}`);
}
