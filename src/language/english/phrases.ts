// Finds the runs of words that spell one of WordNet's multiword entries. Whether they are meant so is judged later.

import { regularStems } from "../../inventory/morphology.js";
import { PARTS_OF_SPEECH, type Pos } from "../../inventory/pos.js";
import { isPossessive } from "./function-words.js";
import type { Piece } from "./split.js";
import type { Entry, Lexeme, Vocabulary } from "./vocabulary.js";

/** Pieces that spell an entry. */
export interface Match {
  lexeme: Lexeme;
  first: number;
  last: number;
  /** Where the entry goes on after its first word. That is later than `first + 1` if an object parts it. */
  resumes: number;
}

/** A node of the tree of entries, which has an edge for each word. It is filled in when a text first reaches it. */
export interface Branch {
  /** The entries that end here or further on, and how many of their words lead here. */
  lemmas: string[];
  depth: number;
  /** Those that end here. */
  lexemes: Lexeme[] | undefined;
  next: Map<string, Branch> | undefined;
  /** Whether one of the next words is a slot. */
  hasSlot: boolean;
  /** The length of the first word. */
  opening: number;
}

/** The entries that a form may begin: as it is written, or as the inflection of a noun or verb. */
export type Openings = { root: Branch; only: Pos | undefined }[];

interface Search {
  pieces: readonly Piece[];
  first: number;
  resumes: number;
  matches: Match[];
}

const POSSESSIVE = "one's";
const REFLEXIVE = "oneself";
const SLOT_WORDS = /(?<=^|_)(?:some|every)one's/;

/** The word that stands for this one in WordNet's entries: "lose one's temper", "pride oneself". */
export function slotOf(form: string): string | undefined {
  if (isPossessive(form)) return POSSESSIVE;
  return /^(?:my|your|him|her|it|our|them)sel(?:f|ves)$/.test(form) ? REFLEXIVE : undefined;
}

/** The word of an entry that so many others come before, not counting its first, which is `opening` letters long. */
function wordAt(lemma: string, opening: number, depth: number): string | undefined {
  if (lemma.includes("'", opening)) {
    const words = lemma
      .slice(opening)
      .replace(SLOT_WORDS, POSSESSIVE)
      .split(/[_-]|(?<!_one)(?='s(?:_|-|$))/);
    return words.at(depth + Number(lemma[opening] !== "'"));
  }
  for (let start = opening + 1, end = start, left = depth; end <= lemma.length; end++) {
    if (end < lemma.length && lemma[end] !== "_" && lemma[end] !== "-") continue;
    if (left-- === 0) return lemma.slice(start, end);
    start = end + 1;
  }
  return undefined;
}

function newBranch(lemmas: string[], depth: number, opening: number): Branch {
  return { lemmas, depth, lexemes: undefined, next: undefined, hasSlot: false, opening };
}

export class Phrases {
  readonly #vocabulary: Vocabulary;
  /** By first word. Only those that begin an entry are kept, so the lexicon bounds it. */
  readonly #roots = new Map<string, Branch>();

  constructor(vocabulary: Vocabulary) {
    this.#vocabulary = vocabulary;
  }

  openingsOf({ form, lexemes }: Entry): Openings {
    const own = this.#root(form);
    const openings: Openings = own ? [{ root: own, only: undefined }] : [];
    for (const { lemma, pos } of lexemes) {
      const root = lemma !== form && (pos === "verb" || pos === "noun") ? this.#root(lemma) : undefined;
      if (root) openings.push({ root, only: pos });
    }
    // Some words are verbs only in an entry: "ponies up".
    for (const stem of lexemes.length === 0 || lexemes.some(({ pos }) => pos === "verb")
      ? []
      : regularStems(form, "verb")) {
      const root = this.#root(stem);
      if (root) openings.push({ root, only: "verb" });
    }
    return openings;
  }

  /** Adds the entries that begin at `first` and go on at `resumes`. */
  collect(
    pieces: readonly Piece[],
    first: number,
    resumes: number,
    openings: Openings,
    matches: Match[],
  ): void {
    const isParted = resumes > first + 1;
    const search = { pieces, first, resumes, matches };
    for (const { root, only } of openings) {
      if (!isParted || only !== "noun") this.#follow(search, root, resumes, isParted ? "verb" : only);
    }
  }

  #follow(search: Search, { next, hasSlot }: Branch, from: number, only: Pos | undefined): void {
    const { pieces } = search;
    if (!next || from >= pieces.length) return;
    // A hyphen within a compound is passed over.
    const at = pieces[from].start === pieces[from - 1].end && pieces[from].written === "-" ? from + 1 : from;
    if (at >= pieces.length) return;
    const { form, lexemes, functionTags } = pieces[at].entry;
    this.#reach(search, next.get(form), at, only);
    // A noun may be plural at the end of a compound, or after a slot: "tightened their belts".
    if (!functionTags && (only === undefined || isPossessive(pieces[at - 1].entry.form))) {
      for (const { lemma, pos } of lexemes)
        if (pos === "noun" && lemma !== form) this.#reach(search, next.get(lemma), at, only ?? pos);
    }
    if (!hasSlot) return;
    this.#reach(search, next.get(slotOf(form) ?? ""), at, only);
    // "Broke Mary's heart", "broke her mother's heart".
    for (let owner = at + 1; owner <= at + 2 && owner < pieces.length; owner++) {
      if (pieces[owner].entry.form === "'s") this.#reach(search, next.get(POSSESSIVE), owner, only);
    }
  }

  #reach(search: Search, branch: Branch | undefined, last: number, only: Pos | undefined): void {
    if (!branch) return;
    const { first, resumes, matches } = search;
    for (const lexeme of branch.lexemes ?? this.#open(branch)) {
      if (only === undefined || lexeme.pos === only) matches.push({ lexeme, first, last, resumes });
    }
    this.#follow(search, branch, last + 1, only);
  }

  /** Finds the entries that end at a branch, and the words that lead on. */
  #open(branch: Branch): Lexeme[] {
    const { depth, opening } = branch;
    const lexemes: Lexeme[] = [];
    for (const lemma of branch.lemmas) {
      const word = wordAt(lemma, opening, depth);
      if (word === undefined) {
        this.#addLexemes(lemma, lexemes);
        continue;
      }
      const next = (branch.next ??= new Map<string, Branch>());
      branch.hasSlot ||= word === POSSESSIVE || word === REFLEXIVE;
      if (!next.get(word)?.lemmas.push(lemma)) next.set(word, newBranch([lemma], depth + 1, opening));
    }
    return (branch.lexemes = lexemes.sort(
      (a, b) => PARTS_OF_SPEECH.indexOf(a.pos) - PARTS_OF_SPEECH.indexOf(b.pos),
    ));
  }

  /** Of two spellings of one entry, that with spaces comes last and is kept. */
  #addLexemes(lemma: string, lexemes: Lexeme[]): void {
    for (const pos of PARTS_OF_SPEECH) {
      const lexeme = this.#vocabulary.lexeme(lemma, pos);
      const known = lexemes.findIndex((other) => other.pos === pos);
      if (lexeme) lexemes[known < 0 ? lexemes.length : known] = lexeme;
    }
  }

  #root(word: string): Branch | undefined {
    const known = this.#roots.get(word);
    if (known) return known;
    const lemmas = this.#vocabulary.lexicon.compoundsOf(word);
    if (lemmas.length === 0) return undefined;
    const root = newBranch(lemmas, 0, word.length);
    this.#open(root);
    this.#roots.set(word, root);
    return root;
  }
}
