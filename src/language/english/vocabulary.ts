// What the lexicon says of a form. No tag count is read, and nothing depends on the order of a lemma's senses.

import type { Lexicon } from "../../inventory/lexicon.js";
import { PARTS_OF_SPEECH, type Pos } from "../../inventory/pos.js";
import type { Reading } from "../language.js";
import { functionWords, type Tag } from "./function-words.js";
import { mayHaveUsualSpelling, usualSpellings } from "./variants.js";

/** A lemma in one class. */
export interface Lexeme {
  pos: Pos;
  lemma: string;
  senses: readonly number[];
  /** Those of its senses that are named things. */
  names: readonly number[];
  /** Whether every sense is written with a capital. */
  isName: boolean;
  usual: Reading["usual"];
}

/** What is known of a lower-case form, whatever its context. */
export interface Entry {
  form: string;
  /** All that it may be a form of. */
  lexemes: Lexeme[];
  functionTags: Tag[] | undefined;
  /** Entries are numbered as they are made, so that others can keep what they know of them in an array. */
  serial: number;
}

/** The cache starts afresh at this size. Entries depend on nothing but their form, so no result changes. */
const MAX_CACHED = 100_000;
/** WordNet's longest lemma has 71 characters. */
const LONGEST_FORM = 80;
/** An engine copies a shorter part of a string, and only points to a longer one. */
const SHORTEST_SLICE = 13;
const PREFIX = /^(?:over|under|out|fore|with|mis|pre|re|un|up)-?/;
const NONE: readonly number[] = [];

/** The ways in which WordNet may spell a compound or an abbreviation. */
function spellingsOf(form: string): string[] {
  if (!/[-_.]/.test(form)) return [form];
  const joined = ["_", "-", ""].map((separator) => form.replace(/[-_]/g, separator));
  return [...new Set([form, ...joined, `${form}.`, form.replace(/\./g, "")])];
}

/** Finds English forms in the lexicon. */
export class Vocabulary {
  readonly lexicon: Lexicon;
  readonly #functionWords = functionWords();
  readonly #cache = new Map<string, Entry>();
  readonly #acronyms = new Map<string, Entry>();
  /** By one of their senses, so the lexicon bounds it. */
  readonly #lexemes = new Map<number, Lexeme>();
  #made = 0;

  constructor(lexicon: Lexicon) {
    this.lexicon = lexicon;
  }

  functionTags(form: string): Tag[] | undefined {
    return this.#functionWords.get(form);
  }

  entry(form: string): Entry {
    let entry = this.#cache.get(form);
    if (entry) return entry;
    if (form.length > LONGEST_FORM) return { form, lexemes: [], functionTags: undefined, serial: 0 };
    if (this.#cache.size >= MAX_CACHED) this.#cache.clear();
    // A copy, since a slice of a document would keep all of it alive.
    const copy = form.length < SHORTEST_SLICE ? form : form.split("").join("");
    entry = {
      form: copy,
      lexemes: this.#lexemesOf(copy),
      functionTags: this.functionTags(copy),
      serial: ++this.#made,
    };
    this.#cache.set(copy, entry);
    return entry;
  }

  /** The entry of a function word that is meant as an abbreviation: "US", "IT". */
  acronym(form: string): Entry {
    const { lexemes } = this.entry(form);
    const entry = this.#acronyms.get(form) ?? {
      form,
      lexemes,
      functionTags: undefined,
      serial: ++this.#made,
    };
    this.#acronyms.set(form, entry);
    return entry;
  }

  /** Exactly this lemma, if WordNet has it. */
  lexeme(lemma: string, pos: Pos): Lexeme | undefined {
    const senses = this.lexicon.senses(lemma, pos);
    if (senses.length === 0) return undefined;
    return this.#lexemes.get(senses[0]) ?? this.#addLexeme(lemma, pos, senses);
  }

  #addLexeme(lemma: string, pos: Pos, found: readonly number[]): Lexeme {
    // A list that was pushed to has room for many more, and these are kept.
    const senses = found.slice();
    let capitals = 0;
    for (let at = 0; at < senses.length; at++) capitals += Number(this.lexicon.isCapitalised(senses[at]));
    const names = pos === "noun" && capitals > 0 ? senses.filter(this.#isNamedThing) : NONE;
    const usual = mayHaveUsualSpelling(lemma) ? this.#usualOf(lemma, pos, senses) : undefined;
    const lexeme = { pos, lemma, senses, names, isName: capitals === senses.length, usual };
    this.#lexemes.set(senses[0], lexeme);
    return lexeme;
  }

  /** The lemmas of one class that a word may be a form of. A compound may inflect at any one of its words. */
  lemmasOf(form: string, pos: Pos): string[] {
    const { lexicon } = this;
    const parts = form.split(/([-_])/);
    const inflected = (parts.length > 1 && (pos === "noun" || pos === "verb") ? parts : []).flatMap(
      (part, at) =>
        at % 2 === 1 ? [] : lexicon.baseForms(part, pos).map((base) => parts.with(at, base).join("")),
    );
    for (const spelling of [form, ...inflected].flatMap(spellingsOf)) {
      const lemmas = lexicon.baseForms(spelling, pos);
      if (lemmas.length > 0) return lemmas;
    }
    return [];
  }

  #usualOf(lemma: string, pos: Pos, senses: readonly number[]): Lexeme["usual"] {
    const { lexicon } = this;
    for (const spelling of usualSpellings(lemma).reverse()) {
      const others = lexicon.senses(spelling, pos);
      const candidates = senses.map(
        (sense) => others.find((other) => lexicon.synset(other) === lexicon.synset(sense)) ?? sense,
      );
      const shared = candidates.filter((sense) => others.includes(sense));
      // "Timbre" and "timber" have a sense in common, but are two words.
      if (2 * shared.length > senses.length && 2 * shared.length > others.length)
        return { lemma: spelling, candidates };
    }
    return undefined;
  }

  /** A capital also marks an abbreviation of a common noun, such as "DNA", whose synset has a word without one. */
  readonly #isNamedThing = (sense: number): boolean => {
    const { lexicon } = this;
    const synset = lexicon.synset(sense);
    if (!lexicon.isCapitalised(sense)) return false;
    return (
      lexicon.related(synset, "@i").length > 0 ||
      lexicon.lexicographerFile(synset) === "noun.group" ||
      lexicon.synsetSenses(synset).every((each) => lexicon.isCapitalised(each))
    );
  };

  #addLexemes(spelling: string, isExact: boolean, lexemes: Lexeme[]): void {
    PARTS_OF_SPEECH.forEach((pos) => {
      // "Hand-fed" may be listed as an adjective, and is a form of a verb all the same.
      const isWhole = isExact && !(pos === "verb" && spelling.includes("-"));
      const lemmas = isWhole ? this.lexicon.baseForms(spelling, pos) : this.lemmasOf(spelling, pos);
      for (let at = 0; at < lemmas.length; at++) lexemes.push(this.lexeme(lemmas[at], pos) as Lexeme);
    });
  }

  #lexemesOf(form: string): Lexeme[] {
    // What WordNet has as it is written needs no other spelling: "a.m." is not "am".
    const isExact = !/[-_.]/.test(form) || this.lexicon.senses(form).length > 0;
    const lexemes: Lexeme[] = [];
    this.#addLexemes(form, isExact, lexemes);
    if (lexemes.length > 0) return lexemes.slice();
    const [prefix] = PREFIX.exec(form) ?? [];
    // WordNet lists the irregular forms of only some verbs with a prefix.
    for (const lemma of prefix ? this.lexicon.baseForms(form.slice(prefix.length), "verb") : []) {
      const verb = this.lexeme(prefix + lemma, "verb");
      if (verb) lexemes.push(verb);
    }
    if (form.length < 7) return lexemes;
    for (const spelling of usualSpellings(form))
      if (lexemes.length === 0) this.#addLexemes(spelling, isExact, lexemes);
    return lexemes;
  }
}

/** The lexeme in a class or, where WordNet lacks that class, the one with most senses. */
export function nearestLexeme({ lexemes }: Entry, pos: Pos): Lexeme | undefined {
  const inClass = lexemes.filter((lexeme) => lexeme.pos === pos);
  return (inClass.length > 0 ? inClass : lexemes).reduce<Lexeme | undefined>(
    (best, lexeme) => (best && best.senses.length >= lexeme.senses.length ? best : lexeme),
    undefined,
  );
}
