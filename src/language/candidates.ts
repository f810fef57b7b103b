// The candidates of a word in a language other than English.

import type { Lexicon } from "../inventory/lexicon.js";
import type { Pos } from "../inventory/pos.js";
import { type Occurrence, type Reading, ReadToken } from "./language.js";
import { wordSpelling } from "./spelling.js";
import type { Token } from "./token.js";

/** A reading, wherever it stands. */
export type Lexeme = Pick<Reading, "lemma" | "pos" | "proper" | "candidates">;

/** Princeton's capitals tell names apart in any language; German gives every noun one, and Japanese none. */
export function isNamedThing(sense: number, lexicon: Lexicon): boolean {
  const { princeton } = lexicon;
  const synset = lexicon.synset(sense);
  if (lexicon.related(synset, "@i").length > 0) return true;
  if (synset >= princeton.synsetCount) return lexicon.isCapitalised(sense);
  const capitals = Array.from(princeton.synsetSenses(synset), (each) => princeton.isCapitalised(each));
  return capitals.every(Boolean) || (capitals[0] && princeton.lexicographerFile(synset) === "noun.group");
}

/** Where a form is a lemma itself, the lemmas that it is another spelling of do not count. */
export function lemmasIn(lexicon: Lexicon, text: string, pos: Pos): string[] {
  const form = wordSpelling(text);
  const lemmas = lexicon.baseForms(form, pos);
  return lemmas[0] === form ? [form] : lemmas;
}

/** What a written form may be in one class. A name has only the senses of named things. */
export function lexemesOf(lexicon: Lexicon, form: string, pos: Pos, proper: boolean): Lexeme[] {
  return lemmasIn(lexicon, form, pos).flatMap((lemma) => {
    const senses = lexicon.senses(lemma, pos);
    const candidates = proper ? senses.filter((sense) => isNamedThing(sense, lexicon)) : senses;
    return candidates.length > 0 ? { lemma, pos, proper, candidates } : [];
  });
}

/** A token that has no reading keeps its own lemma and class. */
export function occurrenceOf(token: Token, readings: readonly Reading[], asked = true): Occurrence {
  const occurrence = new ReadToken(token.text, token, token.lemma, token.tag, token.sentence, readings);
  occurrence.pos ??= token.pos;
  occurrence.asked = asked;
  return occurrence;
}
