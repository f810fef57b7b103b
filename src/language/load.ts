import type { Lexicon } from "../inventory/lexicon.js";
import { loadEnglish } from "./english/occurrences.js";
import type { Language, LanguageOptions } from "./language.js";

/** The language of a lexicon. Unless the caller has said what `lang` the text is in, raw text is checked for it. */
export async function loadLanguage(
  lexicon: Lexicon,
  options: LanguageOptions,
  lang?: string,
): Promise<Language> {
  if (lexicon.language === "en") return loadEnglish(lexicon, options, lang);
  if (lexicon.language === "ja")
    return (await import("./japanese/occurrences.js")).loadJapanese(lexicon, options, lang);
  return (await import("./given-language.js")).givenLanguage(lexicon);
}
