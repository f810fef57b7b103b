// A passage as a problem for the solver: one item for each occurrence, which starts from its local prior.

import { WORD_VECTOR_LENGTH } from "../../context/english-vectors.js";
import type { Solver } from "../../solver/solve.js";
import type { Item } from "../../solver/types.js";
import { explainSupport, type ItemSource } from "../explanation.js";
import type { Explanation } from "../method.js";
import type { Knowledge } from "./knowledge.js";
import type { Beliefs } from "./local.js";
import type { Passage } from "./passage.js";
import { CONTEXT_VECTOR_LENGTH } from "./senses-pack.js";
import { gatherContext } from "./surroundings.js";
import type { DensitySettings } from "./tuning.js";

/** A candidate with less than this share of the best one's prior could not win, and is not put to the solver. */
const LEAST_SHARE = 0.01;

/** What the solver made of one occurrence. */
export interface Verdict {
  /** By candidate: its probability after the solver, over its prior. */
  factors: Float64Array;
  explanation: Explanation | undefined;
}

/** An item's occurrence, and which of its candidates the item holds. */
interface Entry {
  at: number;
  kept: number[];
}

function entriesOf(priors: Beliefs): Entry[] {
  const entries: Entry[] = [];
  priors.forEach((prior, at) => {
    if (!prior) return;
    const least = LEAST_SHARE * prior.reduce((a, b) => Math.max(a, b));
    const kept: number[] = [];
    for (let candidate = 0; candidate < prior.length; candidate++) {
      if (prior[candidate] >= least) kept.push(candidate);
    }
    entries.push({ at, kept });
  });
  return entries;
}

/** An occurrence's place among contexts: the word and its surroundings. */
function contextVector(
  passage: Passage,
  at: number,
  settings: DensitySettings,
  knowledge: Knowledge,
): Int8Array {
  const { space, rows } = knowledge;
  gatherContext(passage, at, knowledge);
  space.add(passage.contents[at], CONTEXT_VECTOR_LENGTH / WORD_VECTOR_LENGTH);
  space.add(rows.near, settings.nearShare);
  space.add(rows.wide, settings.wideShare);
  space.store(rows.spare, CONTEXT_VECTOR_LENGTH);
  return space.copyRow(rows.spare);
}

/** A sense's place among senses. Without taking out what all share, vague senses would be near to everything. */
function senseVector(synset: number, { space, rows }: Knowledge): Int8Array {
  space.add(rows.synsets + synset, 1);
  space.add(rows.typicalSense, -1);
  space.store(rows.spare, CONTEXT_VECTOR_LENGTH);
  return space.copyRow(rows.spare);
}

function factorsOf(prior: Float64Array, kept: readonly number[], solved: readonly number[]): Float64Array {
  const keptMass = kept.reduce((sum, candidate) => sum + prior[candidate], 0);
  const ratios = kept.map((candidate, at) => (solved[at] * keptMass) / prior[candidate]);
  // A candidate that was left out fares as the worst of the rest.
  const factors = new Float64Array(prior.length).fill(Math.min(...ratios));
  kept.forEach((candidate, at) => (factors[candidate] = ratios[at]));
  return factors;
}

/** By occurrence. Supporters' indices count from the start of the passage. */
export function solvePassage(
  passage: Passage,
  priors: Beliefs,
  settings: DensitySettings,
  { knowledge, solver, explain }: { knowledge: Knowledge; solver: Solver; explain: boolean },
): (Verdict | undefined)[] {
  const { occurrences } = passage;
  const entries = entriesOf(priors);
  const senseVectors: Int8Array[] = [];
  const ids = new Map<number, number>();
  const idOf = (sense: number): number => {
    const synset = knowledge.lexicon.synset(sense);
    if (!ids.has(synset)) ids.set(synset, senseVectors.push(senseVector(synset, knowledge)) - 1);
    return ids.get(synset) as number;
  };
  const items = entries.map(({ at, kept }): Item => {
    const { candidates, lemma, pinned } = occurrences[at];
    const prior = priors[at] as Float64Array;
    return {
      candidates: kept.map((candidate) => idOf(candidates[candidate])),
      prior: kept.map((candidate) => prior[candidate]),
      // A word that many glosses hold, such as "thing" or "make", says little about the others.
      weight: knowledge.senses.rarity[passage.contents[at]] / 255,
      // Guesses at one word would only echo each other's prior. A pinned sense is news to them.
      group: pinned === undefined ? lemma : at,
    };
  });
  const contextVectors = entries.map(({ at }) => contextVector(passage, at, settings, knowledge));

  const { probabilities, support } = solver.solve(
    { items, contextDistance: { vectors: contextVectors }, senseDistance: { vectors: senseVectors } },
    {
      neighbours: settings.neighbours,
      maxIterations: settings.updates,
      tolerance: 0,
      priorStrength: settings.priorStrength,
      bandwidth: {
        context: settings.contextBandwidth * CONTEXT_VECTOR_LENGTH,
        sense: settings.senseBandwidth * CONTEXT_VECTOR_LENGTH,
      },
      fixedBandwidth: true,
      explain,
    },
  );

  const sourceOf = (item: number): ItemSource => {
    const { at, kept } = entries[item];
    const { lemma, candidates } = occurrences[at];
    return { lemma, candidates: kept.map((candidate) => candidates[candidate]), occurrence: at };
  };
  const verdicts = new Array<Verdict | undefined>(occurrences.length).fill(undefined);
  entries.forEach(({ at, kept }, item) => {
    verdicts[at] = {
      factors: factorsOf(priors[at] as Float64Array, kept, probabilities[item]),
      explanation: support && explainSupport(support[item], sourceOf),
    };
  });
  return verdicts;
}
