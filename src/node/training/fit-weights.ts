// Fits the weights of a preset's features and views together, on what its own parts measure.

import type { Frequencies } from "../../evidence/counts.js";
import type { Passage, Target } from "../../evidence/evidence.js";
import { type Choice, fitLogit } from "../../learning/logit.js";
import { solvePassage } from "../../method/density.js";
import { GATES, type Gates, gatesOf } from "../../method/gates.js";
import type { Parts } from "../../method/log-linear.js";
import { passageBounds, passageOf } from "../../method/passages.js";
import { type Columns, measure, priorsOf } from "../../method/prior.js";
import type { Weights } from "../../method/weights.js";
import { prepare } from "../../tagger/input.js";
import type { Vocabulary } from "../../tagger/lookup.js";
import type { TuningSet } from "./tuning-sets.js";

/**
 * What has a weight under each gate, beside every feature under `always`. In a short text the views nearly agree,
 * so each has gates of its own: with the same, the fit would play one against the other.
 */
// prettier-ignore
const GATED: Record<keyof Gates, readonly string[]> = {
  always: ["alike", "encoded"],
  noun: ["tagCount", "near", "wide", "topic", "bestWord", "window", "encoder", "alike", "encoded"],
  shortSentences: [
    "tagCount", "typical", "near", "topic", "bestWord", "bestGlossWord", "associatesNear", "slots", "nearNouns",
    "subjectFits", "objectFits", "capitalPresent", "bareName", "bareFrame", "window", "encoder", "nearby",
  ],
  shortText: ["wide", "topic"],
};
/** The prior and the solver's factors depend on each other, so each is fitted in turn. */
const ROUNDS = 2;

/** A measured passage, with those of its targets that have both right and wrong candidates. */
interface Case {
  passage: Passage;
  columns: Columns;
  questions: (Target & Omit<Choice, "rows">)[];
}

function casesOf({ share, documents }: TuningSet, { evidence }: Parts, vocabulary: Vocabulary): Case[] {
  const weight = share / documents.reduce((sum, { questions }) => sum + questions.length, 0);
  return documents.flatMap((document) => {
    const keys = new Map(document.questions.map(({ start, end, keys }) => [`${start} ${end}`, keys]));
    const { occurrences } = prepare(document.input, vocabulary);
    return passageBounds(occurrences).flatMap((bounds) => {
      const passage = passageOf(occurrences.slice(...bounds));
      const questions = passage.targets.flatMap((target) => {
        const { start, end, candidates } = target.word;
        const right = candidates.map(
          (sense) => !!keys.get(`${start} ${end}`)?.includes(vocabulary.lexicon.key(sense)),
        );
        return right.includes(true) && right.includes(false) ? { ...target, right, weight } : [];
      });
      return questions.length > 0 ? { passage, columns: measure(passage, evidence), questions } : [];
    });
  });
}

/** The best weights beside the solver's factors under the `last` ones or, with none, for the features alone. */
function refit(cases: readonly Case[], parts: Parts, gated: typeof GATED, last?: Weights): Weights {
  const features = Object.keys(cases[0].columns);
  const views = last ? parts.views.map(({ name }) => name) : [];
  const terms = GATES.flatMap((gate) =>
    [...(gate === "always" ? features : []), ...gated[gate]]
      .filter((name) => features.includes(name) || views.includes(name))
      .map((name) => ({ gate, name, view: views.indexOf(name) })),
  );
  const choices = cases.flatMap(({ passage, columns, questions }) => {
    const updates = last && solvePassage(passage, priorsOf(passage, columns, last), parts, false);
    const gatesFor = gatesOf(passage);
    return questions.map(({ at, word, first, right, weight }): Choice => {
      const gates = gatesFor(word.pos);
      const rows = right.map((_, candidate) =>
        Float32Array.from(
          terms,
          ({ gate, name, view }) =>
            gates[gate] *
            (view < 0
              ? columns[name][first + candidate]
              : (updates?.logFactors[view][updates.firstRow[at] + candidate] ?? 0)),
        ),
      );
      return { rows, right, weight };
    });
  });
  const fitted = fitLogit(choices);
  const weights = Object.fromEntries(GATES.map((gate) => [gate, {}])) as Weights;
  terms.forEach(({ gate, name }, at) => (weights[gate][name] = Math.round(fitted[at] * 100) / 100));
  return weights;
}

export function fitWeights(
  sets: readonly TuningSet[],
  partsWith: (frequencies: Frequencies) => Parts,
  vocabulary: Vocabulary,
  gated = GATED,
): Weights {
  let current: Frequencies;
  const parts = partsWith((candidates) => current(candidates));
  const cases = sets.flatMap((set) => {
    current = set.frequencies;
    return casesOf(set, parts, vocabulary);
  });
  let weights = refit(cases, parts, gated);
  for (let round = 0; round < ROUNDS && parts.views.length > 0; round++)
    weights = refit(cases, parts, gated, weights);
  return weights;
}
