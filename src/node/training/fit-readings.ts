// Fits the weights that choose among a word's readings, and those that doubt whether any candidate is meant.

import type { Frequencies } from "../../evidence/counts.js";
import type { Reading } from "../../language/language.js";
import { fitLogit } from "../../learning/logit.js";
import { coverageFeatures, readsFits } from "../../method/coverage.js";
import type { Parts } from "../../method/log-linear.js";
import { passageBounds } from "../../method/passages.js";
import { measureReadings, readingFeatures, rivalsIn } from "../../method/readings.js";
import type { Features, ReadingWeights, Weights } from "../../method/weights.js";
import { prepare } from "../../tagger/input.js";
import type { Vocabulary } from "../../tagger/lookup.js";
import { isAboutWord, type Question } from "./labelled.js";
import type { TuningSet } from "./tuning-sets.js";

interface NamedChoice {
  rows: Features[];
  right: boolean[];
  weight: number;
}

const PRECISION = 100;

function fitNamed(choices: readonly NamedChoice[]): Features {
  const names = [...new Set(choices.flatMap(({ rows }) => rows.flatMap((row) => Object.keys(row))))].sort();
  const total = choices.reduce((sum, { weight }) => sum + weight, 0);
  const fitted = fitLogit(
    choices.map(({ rows, right, weight }) => ({
      rows: rows.map((row) => Float32Array.from(names, (name) => row[name] ?? 0)),
      right,
      weight: weight / total,
    })),
  );
  return Object.fromEntries(names.map((name, at) => [name, Math.round(fitted[at] * PRECISION) / PRECISION]));
}

export function fitReadings(
  sets: readonly TuningSet[],
  partsWith: (frequencies: Frequencies) => Parts,
  weights: Weights,
  vocabulary: Vocabulary,
): ReadingWeights {
  const { lexicon } = vocabulary;
  const [ofReadings, ofCoverage]: NamedChoice[][] = [[], []];
  let current: Frequencies;
  const parts = partsWith((candidates) => current(candidates));
  for (const { share, documents, frequencies } of sets) {
    current = frequencies;
    const weight = share / documents.reduce((sum, { questions }) => sum + questions.length, 0);
    for (const document of documents) {
      const { occurrences } = prepare(document.input, vocabulary);
      const byOffset = new Map<number, Question>();
      for (const question of document.questions) {
        for (let offset = question.start; offset < question.end; offset++) byOffset.set(offset, question);
      }
      for (const bounds of passageBounds(occurrences)) {
        const words = occurrences.slice(...bounds);
        measureReadings(words, parts, weights)[1].forEach((measured, at) => {
          const { text, start, end } = words[at];
          const question = byOffset.get(start);
          if (!question || !measured) return;
          const { keys } = question;
          const isName =
            !isAboutWord(question) && /^\p{Lu}/u.test(text) && !keys[0].startsWith(text.toLowerCase());
          if (!isName && (question.start !== start || question.end !== end)) return;
          const hasKey = ({ candidates }: Reading): boolean =>
            candidates.some((sense) => keys.includes(lexicon.key(sense)));

          const rivals = rivalsIn(measured);
          const right = rivals.map(({ reading }) => (isName ? reading.proper : hasKey(reading)));
          if (right.includes(true) && right.includes(false))
            ofReadings.push({ rows: rivals.map((rival) => readingFeatures(rival, rivals)), right, weight });

          const meant = keys.length === 0 ? rivals[0] : rivals[right.indexOf(true)];
          // SemCor often calls a place a mere name although WordNet has it.
          const isUnclear =
            isName && !keys[0].startsWith("person") && question.end - question.start === end - start;
          if (!meant?.reading.candidates.length || isUnclear) return;
          const isCovered = hasKey(meant.reading);
          const features = coverageFeatures(words, at, meant, parts);
          ofCoverage.push({
            rows: [readsFits(features) ? { ...meant.fits, ...features } : features, {}],
            right: [isCovered, !isCovered],
            weight,
          });
        });
      }
    }
  }
  // A rare kind of word would otherwise have no say against the penalty on its weights.
  const kinds = ["doubtful", "disputed", "common"].map((kind) =>
    ofCoverage.filter(({ rows }) => rows[0][kind]),
  );
  const coverage = kinds.flatMap((choices) => (choices.length > 0 ? Object.entries(fitNamed(choices)) : []));
  return { reading: fitNamed(ofReadings), coverage: Object.fromEntries(coverage) };
}
