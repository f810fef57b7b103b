import { unexpected } from "../checks.js";
import type { Glossary } from "../glossary/glossary.js";
import type { TermFinder } from "../glossary/terms.js";
import type { Lexicon } from "../inventory/lexicon.js";
import { PARTS_OF_SPEECH, type Pos } from "../inventory/pos.js";
import { lemmaSpelling } from "../language/english/spelling.js";
import type { Language } from "../language/language.js";

/** What finds the senses of a word. */
export interface Vocabulary {
  lexicon: Lexicon;
  language: Language;
  terms?: Terms;
}

/** A glossary, with what finds its terms. */
export interface Terms {
  glossary: Glossary;
  finder: TermFinder;
  /** Whether only they are tagged. */
  only: boolean;
}

export interface Sense {
  /** Such as `plant%1:03:00::`. In a wordnet without such keys, the sense's own id, or else its synset's. */
  key: string;
  /** Such as `00017222-n`: Princeton 3.0's id, or another wordnet's own for a synset that Princeton's lacks. */
  synset: string;
  /** The definition. */
  gloss: string;
  examples: readonly string[];
  /** The words that have this meaning, in lower case with `_` between words. */
  lemmas: readonly string[];
  /** The coarse class: WordNet's lexicographer file, such as `noun.plant`. */
  category: string;
}

export interface SenseEntry extends Sense {
  lemma: string;
  pos: Pos;
  /** Its place in WordNet's order for this lemma and class, from 1. */
  rank: number;
  /** How often it is tagged in SemCor. */
  count: number;
}

export function describeSense(lexicon: Lexicon, sense: number): Sense {
  const synset = lexicon.synset(sense);
  return {
    key: lexicon.key(sense),
    synset: lexicon.synsetId(synset),
    gloss: lexicon.definition(synset),
    // Frozen, since many results share them.
    examples: Object.freeze(lexicon.examples(synset)),
    lemmas: Object.freeze(lexicon.synsetLemmas(synset)),
    category: lexicon.lexicographerFile(synset),
  };
}

export function describeGlossarySense(glossary: Glossary, sense: number): Sense {
  const { id, terms, definition, examples } = glossary.sense(sense);
  const lemmas = Object.freeze([...new Set(terms.map(lemmaSpelling))]);
  return {
    key: id,
    synset: id,
    gloss: definition,
    examples: Object.freeze(examples),
    lemmas,
    category: "glossary",
  };
}

/** Describes each sense once. */
export function createDescriber(lexicon: Lexicon, glossary: Glossary | undefined): (sense: number) => Sense {
  const described: Sense[] = [];
  /** By sense, its place there plus 1. A glossary's senses follow the lexicon's. */
  let places = new Int32Array(0);
  const add = (sense: number): Sense => {
    if (sense >= places.length) {
      const longer = new Int32Array(Math.max(lexicon.senseCount, 2 * sense));
      longer.set(places);
      places = longer;
    }
    places[sense] = described.push(
      glossary?.owns(sense) ? describeGlossarySense(glossary, sense) : describeSense(lexicon, sense),
    );
    return described[places[sense] - 1];
  };
  return (sense) => (sense < places.length && places[sense] > 0 ? described[places[sense] - 1] : add(sense));
}

/** The sense that has this id, or -1. Some formats can hold an id only with `%20` and the like. */
export function glossarySense({ glossary }: Terms, id: string): number {
  const sense = glossary.senseOfId(id);
  return sense >= 0
    ? sense
    : glossary.senseOfId(id.replace(/%(20|2F|7C)/g, (code) => decodeURIComponent(code)));
}

function glossaryEntries(terms: Terms, query: string): SenseEntry[] {
  const named = glossarySense(terms, query.trim());
  const senses = terms.finder.sensesOf(named < 0 ? query : terms.glossary.sense(named).terms[0]);
  return senses.flatMap(({ sense, term, pos }, at) => {
    if (named >= 0 && sense !== named) return [];
    return {
      lemma: lemmaSpelling(term),
      pos,
      rank: at + 1,
      count: 0,
      ...describeGlossarySense(terms.glossary, sense),
    };
  });
}

export function entryOf(lexicon: Lexicon, sense: number): SenseEntry {
  const lemma = lexicon.lemma(sense);
  const pos = lexicon.pos(lexicon.synset(sense));
  const rank = lexicon.senses(lemma, pos).indexOf(sense) + 1;
  return { lemma, pos, rank, count: lexicon.tagCount(sense), ...describeSense(lexicon, sense) };
}

/** The one sense of a key, or all those of a synset id. */
export function sensesNamed(lexicon: Lexicon, name: string): number[] {
  for (const sense of [name, name.toLowerCase()].map((key) => lexicon.senseOfKey(key)))
    if (sense >= 0) return [sense];
  const synset = lexicon.synsetOfId(name);
  return synset >= 0 ? [...lexicon.synsetSenses(synset)] : [];
}

/** The senses of a word in any inflection, of a sense key, or of a synset id. */
export function lookup({ lexicon, language, terms }: Vocabulary, query: string, only?: Pos): SenseEntry[] {
  if (typeof query !== "string") throw unexpected("the query", query, "a word, a sense key or a synset id");
  if (only !== undefined && !PARTS_OF_SPEECH.includes(only))
    throw unexpected("pos", only, `one of ${PARTS_OF_SPEECH.join(", ")}`);
  const named = sensesNamed(lexicon, query.trim());
  const senses =
    named.length > 0
      ? named
      : PARTS_OF_SPEECH.flatMap((pos) =>
          language.lemmasOf(query, pos).flatMap((lemma) => lexicon.senses(lemma, pos)),
        );
  return [
    ...(terms ? glossaryEntries(terms, query) : []),
    ...(terms?.only ? [] : senses.map((sense) => entryOf(lexicon, sense))),
  ].filter(({ pos }) => only === undefined || pos === only);
}
