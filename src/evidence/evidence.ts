// What a preset is made of. A source of evidence measures candidates, and a view says which words inform each other.

import type { Occurrence } from "../language/language.js";
import type { Item, Problem, SolverOptions } from "../solver/types.js";

/** The most tokens in a passage. */
export const LONGEST_PASSAGE = 2600;

/** A word whose candidates are to be measured. Each reading of a word is a target of its own. */
export class Target {
  constructor(
    /** Its place among the passage's occurrences. */
    public at: number,
    public word: Occurrence,
    /** Its candidates have this row of each column, and the rows that follow. */
    public first: number,
  ) {}
}

/** A stretch of a document that is decided by itself. */
export interface Passage {
  occurrences: readonly Occurrence[];
  targets: readonly Target[];
  /** By row: the candidates of the targets, end to end. */
  senses: readonly number[];
}

/** By target, its first row, and then the number of rows. */
export function firstRowsOf({ targets, senses }: Passage): Int32Array {
  const firstRows = new Int32Array(targets.length + 1).fill(senses.length);
  for (let target = 0; target < targets.length; target++) firstRows[target] = targets[target].first;
  return firstRows;
}

/** Whether the word can be a target. A name that has no candidates may have another reading that does. */
export function mayHaveSenses({ candidates, readings }: Occurrence): boolean {
  return candidates.length > 0 || Boolean(readings?.length);
}

/** A word of the passage that speaks for a candidate. */
export interface Cue {
  at: number;
  /** How much more it favours that candidate than any other. */
  lead: number;
}

export interface Evidence<Feature extends string = string> {
  /** The names of what it measures. Each has a weight of that name in models/. */
  features: readonly Feature[];
  /**
   * Those of them that mean the same whatever the lemma and class, and so can tell a word's readings apart. Each has a
   * weight among the readings' in models/.
   */
  comparable?: readonly Feature[];
  /** Fills in a column for each feature. The columns start as zeros. */
  measure(passage: Passage, columns: Record<Feature, Float32Array>): void;
  /** For explanations: the words behind its measures of one candidate. */
  cues?(passage: Passage, at: number, candidate: number): Cue[];
}

/** A way to put a passage to the solver. */
export interface View {
  /** The solver's change to a prior counts by the weight of this name in models/. */
  name: string;
  options: SolverOptions;
  /** How much the occurrence at `at` tells of the others, and which of them it may not support. */
  item(passage: Passage, at: number): Pick<Item, "weight" | "group">;
  /** Between the occurrences at `places`, by their indices in that list. */
  contextDistance(passage: Passage, places: readonly number[]): Problem["contextDistance"];
}
