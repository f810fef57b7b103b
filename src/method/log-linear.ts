// Our own method: local evidence chooses each word's reading and gives it a prior, and the solver then lets the words inform each other.

import type { Cue, Evidence, Passage } from "../evidence/evidence.js";
import { TAG_OF_POS } from "../inventory/pos.js";
import type { Occurrence } from "../language/language.js";
import { exp } from "../numeric/elementary.js";
import type { Coverage } from "./coverage.js";
import { type Density, solvePassage } from "./density.js";
import { gatesOf } from "./gates.js";
import { Decision, largestAt, type Method, type Supporter, type WeighedReading } from "./method.js";
import { passageBounds } from "./passages.js";
import type { Priors } from "./prior.js";
import { measureReadings, weighReadings } from "./readings.js";
import { type ReadingWeights, type Weights, weightsOf } from "./weights.js";

/** A preset, but for its weights. */
export interface Parts extends Density, Coverage {
  evidence: readonly Evidence[];
}

const MOST_CUES = 5;
/** A word that favours the answer by less than this is noise. */
const LEAST_LEAD = 0.03;

/** Multiplies a prior by the solver's factors, to the powers that make the result well calibrated. */
function update(
  prior: Float64Array,
  firstRow: number,
  logFactors: readonly Float64Array[],
  powers: Float64Array,
): void {
  let total = 0;
  for (let candidate = 0; candidate < prior.length; candidate++) {
    let gain = 0;
    for (let view = 0; view < powers.length; view++)
      gain += powers[view] * logFactors[view][firstRow + candidate];
    total += gain === 0 ? prior[candidate] : (prior[candidate] *= exp(gain));
  }
  for (let candidate = 0; candidate < prior.length; candidate++) prior[candidate] /= total;
}

function cuesFor(
  passage: Passage,
  at: number,
  posterior: Float64Array,
  evidence: readonly Evidence[],
): Supporter[] {
  if (posterior.length === 1) return [];
  const chosen = largestAt(posterior);
  const shown: Cue[] = [];
  for (const source of evidence) {
    if (source.cues)
      for (const cue of source.cues(passage, at, chosen)) if (cue.lead >= LEAST_LEAD) shown.push(cue);
  }
  shown.sort((a, b) => b.lead - a.lead).splice(MOST_CUES);
  const total = shown.reduce((sum, { lead }) => sum + lead, 0);
  return shown.map((cue) => ({
    lemma: passage.occurrences[cue.at].lemma,
    sense: undefined,
    occurrence: cue.at,
    share: cue.lead / total,
  }));
}

/** Makes an occurrence what its best reading says. */
function adopt(word: Occurrence, readings: readonly WeighedReading[]): void {
  const { reading } = readings[0];
  if (!word.readings?.length || reading === word.readings[0]) return;
  word.lemma = reading.lemma;
  word.pos = reading.pos;
  word.tag = reading.proper ? "PROPN" : TAG_OF_POS[reading.pos];
  word.candidates = reading.candidates;
  word.readings = Array.from(readings, (each) => each.reading);
}

export function logLinearMethod(parts: Parts, weights: Weights, readingWeights: ReadingWeights): Method {
  const views = parts.views.map(({ name }) => name);

  /** `start` is the passage's place in its document, which explanations count from. */
  const decidePassage = (
    words: readonly Occurrence[],
    start: number,
    explain: boolean,
  ): (Decision | undefined)[] => {
    const [passage, measured] = measureReadings(words, parts, weights);
    const decisions = new Array<Decision | undefined>(words.length).fill(undefined);
    const priors: Priors = new Array<undefined>(words.length).fill(undefined);
    measured.forEach((each, at) => {
      if (!each) return;
      const readings = weighReadings(words, at, each, readingWeights, parts);
      decisions[at] = new Decision(readings[0].probabilities, readings);
    });
    decisions.forEach((decision, at) => {
      if (decision?.readings) adopt(words[at], decision.readings);
      if (words[at].candidates.length > 0) priors[at] = decision?.probabilities;
    });
    const gates = gatesOf(passage);
    const [ofNouns, ofOthers] = [gates("noun"), gates("verb")].map((each) => weightsOf(views, weights, each));
    const { firstRow, logFactors, explanations } = solvePassage(passage, priors, parts, explain);
    priors.forEach((prior, at) => {
      if (prior) update(prior, firstRow[at], logFactors, words[at].pos === "noun" ? ofNouns : ofOthers);
    });
    explanations.forEach((explanation, at) => {
      const decision = decisions[at];
      if (!explanation || !decision) return;
      decision.explanation = explanation;
      explanation.cues = cuesFor(passage, at, decision.probabilities, parts.evidence);
      if (start > 0)
        for (const word of [...explanation.supporters, ...explanation.cues])
          (word.occurrence as number) += start;
    });
    return decisions;
  };

  return (documents, { explain, onProgress }) =>
    documents.map((document) =>
      passageBounds(document).flatMap(([start, end]) => {
        const decisions = decidePassage(document.slice(start, end), start, explain);
        if (end < document.length) onProgress?.(end / document.length);
        return decisions;
      }),
    );
}
