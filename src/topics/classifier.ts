// The linear classifier of one target word, in the compact form in which a model stores it.

import type { Features } from "./feature-sets.js";
import { quantise } from "./quantise.js";
import type { createSvmTrainer } from "./svm.js";
import { buildVocabulary, sparseRow, type Vocabulary } from "./vocabulary.js";

export type SvmTrainer = ReturnType<typeof createSvmTrainer>;

export interface Classifier extends Vocabulary {
  /** For each topic: a byte for each dense feature, and then for each sparse one. */
  weights: Int8Array;
  /** For each topic: the scale of its dense weights, that of its sparse weights, and its intercept. */
  factors: Float32Array;
}

export interface Example {
  features: Features;
  /** The number of its topic. */
  label: number;
}

export const FACTORS_PER_TOPIC = 3;

export function fitClassifier(
  examples: readonly Example[],
  topics: number,
  trainSvm: SvmTrainer,
): Classifier {
  const labels = examples.map(({ label }) => label);
  const sparseFeatures = examples.map(({ features }) => features.groups);
  const vocabulary = buildVocabulary(sparseFeatures, labels, topics);
  const planes = trainSvm({
    rows: examples.map(({ features: { dense, groups } }) => ({ dense, ...sparseRow(groups, vocabulary) })),
    sparseColumns: vocabulary.hashes.length,
    labels,
    classes: topics,
  });
  const columns = examples[0].features.dense.length + vocabulary.hashes.length;
  const weights = new Int8Array(topics * columns);
  const factors = planes.flatMap(({ dense, sparse, intercept }, topic) => [
    quantise(dense, weights.subarray(topic * columns)),
    quantise(sparse, weights.subarray(topic * columns + dense.length)),
    intercept,
  ]);
  return { ...vocabulary, weights, factors: Float32Array.from(factors) };
}

/** Each topic's signed distance from its plane. */
export function decisionScores(classifier: Classifier, { dense, groups }: Features): number[] {
  const { indices, values } = sparseRow(groups, classifier);
  const columns = dense.length + classifier.hashes.length;
  return Array.from({ length: classifier.factors.length / FACTORS_PER_TOPIC }, (_, topic) => {
    const weights = classifier.weights.subarray(topic * columns);
    const [denseScale, sparseScale, intercept] = classifier.factors.subarray(topic * FACTORS_PER_TOPIC);
    let denseSum = 0;
    for (let i = 0; i < dense.length; i++) denseSum += weights[i] * dense[i];
    let sparseSum = 0;
    for (let i = 0; i < indices.length; i++) sparseSum += weights[dense.length + indices[i]] * values[i];
    return denseScale * denseSum + sparseScale * sparseSum + intercept;
  });
}
