import type { Pos } from "../../lexicon/pos.js";

const CLASSES = new Map<string, Pos>([
  ["NOUN", "noun"],
  ["PROPN", "noun"],
  ["VERB", "verb"],
  ["ADJ", "adjective"],
  ["ADV", "adverb"],
]);

/** WordNet's class for a Universal Dependencies tag, if it marks a content word. */
export function posOfTag(tag: string): Pos | undefined {
  return CLASSES.get(tag);
}

/** A word without accents, ligatures, invisible characters or typographic apostrophes and hyphens. */
export function plainSpelling(word: string): string {
  if (/^[ -~]*$/.test(word)) return word;
  return word
    .replace(/[‘’ʼ´]/g, "'")
    .normalize("NFKD")
    .replace(/[\u0300-\u036f\p{Cf}]/gu, "")
    .replace(/\u2010/g, "-")
    .normalize("NFC");
}

/** A word or phrase as WordNet spells its lemmas: plain, in lower case, with `_` between words. */
export function lemmaSpelling(text: string): string {
  return plainSpelling(text).trim().toLowerCase().replace(/\s+/g, "_");
}
