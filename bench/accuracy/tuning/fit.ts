// Fits the local weights, then searches for the solver's settings, with the calibration fitted at each.

import { solvePassage } from "#internal/allwords/default/density.js";
import { createMeasure, type Measure } from "#internal/allwords/default/evidence.js";
import { Column, type Feature, FEATURES } from "#internal/allwords/default/features.js";
import type { Knowledge } from "#internal/allwords/default/knowledge.js";
import { type Beliefs, localPriors } from "#internal/allwords/default/local.js";
import { type Passage, passageBounds, readPassage } from "#internal/allwords/default/passage.js";
import { equalFrequencies } from "#internal/allwords/default/sense-evidence.js";
import type {
  Calibration,
  DensitySettings,
  LocalWeights,
  Weights,
} from "#internal/allwords/default/tuning.js";
import { ln } from "#internal/numeric/elementary.js";
import { createSolver } from "#internal/solver/solve.js";
import { type Choice, fitLogit, lossOf } from "./logit.js";
import type { TuningSet } from "./sets.js";

/** A passage, with those of its questions that have both right and wrong candidates. */
export interface Case {
  set: string;
  passage: Passage;
  measure: Measure;
  questions: { at: number; right: boolean[]; weight: number }[];
}

const OF_NOUNS: Feature[] = ["tagCount", "near", "wide", "topic", "bestWord"];
const OF_BRIEF: Feature[] = ["tagCount", "near", "topic", "typical", "bestGlossWord", "associatesNear"];
const FROM_COUNTS: Feature[] = ["tagCount", "ownRareWord"];

export function casesOf(sets: readonly TuningSet[], knowledge: Knowledge, counts: boolean): Case[] {
  return sets.flatMap(({ name, share, documents, frequencies }) => {
    const weight = share / documents.reduce((sum, { questions }) => sum + questions.length, 0);
    return documents.flatMap((document) => {
      const measure = createMeasure(knowledge, counts ? frequencies(document) : equalFrequencies);
      const bounds = passageBounds(document.occurrences);
      return bounds.slice(1).map((end, index): Case => {
        const start = bounds[index];
        const passage = readPassage(document.occurrences.slice(start, end), knowledge);
        const questions = document.questions
          .filter(({ at }) => at >= start && at < end)
          .map(({ at, keys }) => {
            const right = document.occurrences[at].candidates.map((sense) =>
              keys.includes(knowledge.lexicon.key(sense)),
            );
            return { at: at - start, right, weight };
          })
          .filter(({ right }) => right.includes(true) && right.includes(false));
        return { set: name, passage, measure, questions };
      });
    });
  });
}

function rounded(value: number): number {
  return Math.round(value * 100) / 100;
}

export function fitLocal(cases: readonly Case[], counts: boolean): LocalWeights {
  const usable = (features: readonly Feature[]): Feature[] =>
    features.filter((feature) => counts || !FROM_COUNTS.includes(feature));
  const groups = [usable(FEATURES), usable(OF_NOUNS), usable(OF_BRIEF)];
  const columns = groups.flatMap((features, group) => features.map((feature) => ({ feature, group })));
  const choices = cases.flatMap(({ passage, measure, questions }) => {
    const valuesAt = measure(passage);
    return questions.map(({ at, right, weight }): Choice => {
      const gates = [1, Number(passage.occurrences[at].pos === "noun"), passage.brevity];
      const rows = valuesAt(at).map(
        (values) =>
          new Float32Array(columns.map(({ feature, group }) => gates[group] * values[Column[feature]])),
      );
      return { rows, right, weight };
    });
  });
  const fitted = fitLogit(choices);
  const weights: Weights[] = groups.map(() => ({}));
  columns.forEach(({ feature, group }, at) => (weights[group][feature] = rounded(fitted[at])));
  return { all: weights[0], nouns: weights[1], brief: weights[2] };
}

export interface Trial {
  density: DensitySettings;
  calibration: Calibration;
  loss: number;
  /** In the order of the cases' questions. */
  choices: Choice[];
}

/** Gives a function that runs the solver on every case with some settings, and calibrates the outcome. */
export function createTrials(
  cases: readonly Case[],
  local: LocalWeights,
  knowledge: Knowledge,
): (density: DensitySettings) => Trial {
  const solver = createSolver(knowledge.module);
  const priors = cases.map(({ passage, measure }): Beliefs => localPriors(passage, measure, local));
  return (density) => {
    const choices = cases.flatMap(({ passage, questions }, index) => {
      const verdicts = solvePassage(passage, priors[index], density, { knowledge, solver, explain: false });
      return questions.map(({ at, right, weight }): Choice => {
        const rows = Array.from(priors[index][at] as Float64Array, (prior, candidate) => {
          const change = ln(verdicts[at]?.factors[candidate] as number);
          return Float32Array.of(ln(prior), change, passage.brevity * change);
        });
        return { rows, right, weight };
      });
    });
    const exponents = fitLogit(choices);
    const [prior, solverExponent, briefSolver] = Array.from(exponents, rounded);
    const calibration = { prior, solver: solverExponent, briefSolver };
    return { density, calibration, loss: lossOf(choices, exponents), choices };
  };
}
