import { InputError } from "../errors.js";
import type { Pos } from "../inventory/pos.js";
import type { DataOptions } from "../packs/load.js";
import type { GivenToken } from "./given-token.js";
import type { Token } from "./token.js";

/** One way to take a word or phrase: its span, class and lemma, and whether it is a name. */
export class Reading {
  constructor(
    public start: number,
    public end: number,
    public lemma: string,
    public pos: Pos,
    public proper: boolean,
    public probability: number,
    /** A name has only the senses of named things. */
    public candidates: readonly number[],
    /** Where the lemma is a rarer spelling of another: that one, and its sense for each candidate. */
    public usual?: { lemma: string; candidates: readonly number[] },
  ) {}
}

/** How a multiword entry hangs together with its sentence. Each is about a cosine. */
export interface Cohesion {
  /** Its best sense with the best of the other words. */
  asEntry: number;
  /** The best of its own words with the best of the others. */
  asWords: number;
  /** Its best sense with its own words, which is low for an idiom. */
  transparency: number;
}

/** Takes an entry's senses, and the lemmas of its own content words and of the others. */
export type CohesionMeasure = (
  senses: readonly number[],
  own: readonly string[],
  others: readonly string[],
) => Cohesion | undefined;

export interface LanguageOptions extends DataOptions {
  /** From a preset that knows what senses mean. It loads beside the language. */
  cohesion?: Promise<CohesionMeasure | undefined>;
}

/** By an offset in the text, the senses of which the caller knows one to be meant there. */
export type KnownSenses = ReadonlyMap<number, readonly number[]>;

/** A token with its candidates, ready to be disambiguated. */
export interface Occurrence extends Token {
  /** The lexicon's sense numbers, in WordNet's order. Empty for function words and unknown words. */
  candidates: readonly number[];
  /** The index among `candidates` of a sense that the caller knows. */
  pinned: number | undefined;
  /** False for the words that a benchmark gives as context alone. */
  asked: boolean;
  /** The token's own reading, and then the other plausible ones. Without any, it is not in doubt. */
  readings?: readonly Reading[];
}

const NONE: readonly never[] = [];

/** A token as the first of its readings, if it has any. */
export class ReadToken implements Occurrence {
  start: number;
  end: number;
  lemma: string;
  pos: Pos | undefined;
  candidates: readonly number[];
  pinned: number | undefined = undefined;
  asked = true;

  constructor(
    public text: string,
    { start, end }: Pick<Token, "start" | "end">,
    lemma: string,
    public tag: string,
    public sentence: number,
    public readings: readonly Reading[] = NONE,
  ) {
    const first = readings.length > 0 ? readings[0] : undefined;
    this.start = start;
    this.end = end;
    this.lemma = first?.lemma ?? lemma;
    this.pos = first?.pos;
    this.candidates = first?.candidates ?? NONE;
  }
}

/** Stands beyond both ends of a text, in no sentence. */
const EDGE = /* @__PURE__ */ new ReadToken("", { start: 0, end: 0 }, "", "", -1);

/** Engines throw away their fast code when it reads past the end of a list, so hot code asks here. */
export function tokenAt(tokens: readonly Occurrence[], at: number): Occurrence {
  return at >= 0 && at < tokens.length ? tokens[at] : EDGE;
}

/** Finds the words of one language, and their candidates. */
export interface Language {
  /** An occurrence for each word, multiword entry and mark. A known sense decides whether its word is in an entry. */
  analyse(text: string, known: KnownSenses): Occurrence[];
  /** An occurrence for each of a caller's tokens. Offsets are into their texts, joined by single spaces. */
  analyseTokens(tokens: readonly GivenToken[]): Occurrence[];
  /** The lemmas of one class that a word or phrase may be a form of. */
  lemmasOf(text: string, pos: Pos): string[];
  /** If this one refuses text in another language: the same, but taking any text. */
  unchecked?: Language;
}

/** The most words and marks in a document, or in all the documents that are solved together. */
export const MAX_TOKENS = 2_000_000;

export function checkTokenCount(count: number): void {
  if (count <= MAX_TOKENS) return;
  throw new InputError(`more than the limit of ${MAX_TOKENS} words and marks at once; split the text up`);
}
