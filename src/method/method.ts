import type { Occurrence, Reading } from "../language/language.js";

/** Another word's part in an answer. */
export interface Supporter {
  lemma: string;
  /** The lexicon's number for the sense of that word which gave most of its support, if a sense did. */
  sense: number | undefined;
  /** Its index among this document's occurrences, if it is one of them. */
  occurrence: number | undefined;
  /** Its part of all the support, from 0 to 1. */
  share: number;
}

export interface Explanation {
  /** The words whose senses carried the responsibility in the solver, strongest first. */
  supporters: Supporter[];
  /** The word perplexity of the paper's section 7.2: in effect, how many different words had a say. */
  perplexity: number;
  /** Nearby words that matched the chosen sense's gloss or examples, strongest first. */
  cues: Supporter[];
}

/** A reading, in the light of its senses. */
export class WeighedReading {
  constructor(
    public reading: Reading,
    public probability: number,
    /** If it is the right reading, the probability that the sense which is meant is among its candidates. */
    public coverage: number,
    /** Of its candidates. Only those of the reading that was taken have been through the solver. */
    public probabilities: Float64Array,
  ) {}
}

export class Decision {
  constructor(
    /** One for each candidate. They sum to 1. */
    public probabilities: Float64Array,
    /** From a method that weighs readings. The first is the one that it took, and that the occurrence now has. */
    public readings?: WeighedReading[],
    /** Present when it was asked for. */
    public explanation?: Explanation,
  ) {}
}

export interface DecideOptions {
  explain: boolean;
  /** May be told what share of a long document is done. */
  onProgress?: (fraction: number) => void;
}

/**
 * A way to choose senses: ours, the paper's, or a baseline. For each document it gives a decision for each
 * occurrence that has candidates or whose readings it weighed, and `undefined` for the rest.
 */
export type Method = (
  documents: readonly (readonly Occurrence[])[],
  options: DecideOptions,
) => (Decision | undefined)[][];

/** All probability on one candidate. */
export function certain(count: number, chosen: number): Float64Array {
  const probabilities = new Float64Array(count);
  probabilities[chosen] = 1;
  return probabilities;
}

/** The index of the first of the largest values. */
export function largestAt(values: ArrayLike<number>): number {
  let best = 0;
  for (let at = 1; at < values.length; at++) if (values[at] > values[best]) best = at;
  return best;
}
