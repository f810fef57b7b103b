import { InputError } from "../../errors.js";
import type { Token } from "../token.js";
import type { Vocabulary } from "./vocabulary.js";

/** The commonest words of French, Spanish, Portuguese, Italian, German and Dutch that English hardly uses. */
const FOREIGN_WORDS = new Set(
  (
    "le la les un une des du de et est sont dans sur avec pas que qui je il elle nous vous ils au aux ce cette ne " +
    "mon sa ses mais tres suis el los las una del y es en con por para se su esta muy pero yo al lo os um uma " +
    "nao em da na eu com di che della gli sono non per nel ho e der das und ist ein eine einen nicht ich sie " +
    "mit auf den dem zu von im sich wir auch sind het een van ik niet op zijn dat voor"
  ).split(" "),
);
/** English function words that are as common in those languages. */
const SHARED_WORDS = new Set("a an as am do i in is me no of on so to was we will".split(" "));
const OTHER_SCRIPT = /[^\P{L}\p{sc=Latin}]/gu;
/** Scripts written without spaces have a word for about this many letters. */
const UNSPACED = /[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Thai}]/u;
const LETTERS_PER_WORD = 2;
/** English prose has about 4 function words in 10. Under this share, a text has not shown itself to be English. */
const LEAST_ENGLISH_SHARE = 0.1;
/** With no foreign function words to go by, this many unknown words are needed. */
const LEAST_UNKNOWN = 6;

/** Refuses a document that is, as a whole, in another language. Foreign words and names within English pass. */
export function checkEnglish(tokens: readonly Token[], vocabulary: Vocabulary): void {
  const counts = { english: 0, known: 0, unknown: 0, foreign: 0, otherScript: 0 };
  for (const { text, lemma, pos, tag } of tokens) {
    if (tag === "PUNCT" || tag === "SYM" || tag === "NUM") continue;
    const { functionTags, readings } = vocabulary.entry(lemma);
    if (
      FOREIGN_WORDS.has(lemma) ||
      (/^(?:[cdjlns]|qu)'[a-z]/.test(lemma) && readings.length === 0 && tag !== "PROPN" && pos)
    )
      counts.foreign++;
    else if (functionTags) counts.english += SHARED_WORDS.has(text.toLowerCase()) ? 0 : 1;
    else if (readings.length > 0) counts.known++;
    else if (lemma.search(OTHER_SCRIPT) >= 0)
      counts.otherScript += UNSPACED.test(lemma) ? lemma.length / LETTERS_PER_WORD : 1;
    else if (tag !== "PROPN" && tag !== "X") counts.unknown++;
  }
  const { english, known, unknown, foreign, otherScript } = counts;
  const all = english + known + unknown + foreign + otherScript;
  if (english > 0 && english >= LEAST_ENGLISH_SHARE * all) return;
  if (otherScript > 2 * (english + known)) {
    const japanese = tokens.some(({ text }) => /[\p{sc=Hiragana}\p{sc=Katakana}]/u.test(text));
    const advice = japanese
      ? "it looks like Japanese, for which there is `sensefield topic tag`"
      : "it is in another script";
    throw new InputError(`the text is not English: ${advice}`);
  }
  const byFunctionWords = foreign >= 2 && foreign > 2 * english && 2 * (foreign + unknown) >= known + english;
  if (byFunctionWords || (unknown >= LEAST_UNKNOWN && unknown > 2 * (known + english))) {
    throw new InputError(
      "the text is not English: its words are those of another language, and only English is tagged",
    );
  }
}
