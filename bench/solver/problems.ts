// The problems that the solver's benchmarks run on: real ones where the data is present, and seeded ones like them.

import { existsSync, readFileSync } from "node:fs";
import { gunzipSync } from "node:zlib";
import { type Random, seededRandom } from "#internal/numeric/random.js";
import type { Item } from "sensefield/solver";
import { dataPath } from "../../test/support/needs.js";
import type { MatrixProblem } from "./plain.js";

export function semevalProblem(part: "nouns" | "verbs"): MatrixProblem | undefined {
  const path = dataPath(`solver/semeval2010-${part}.json.gz`);
  return existsSync(path)
    ? (JSON.parse(gunzipSync(readFileSync(path)).toString()) as MatrixProblem)
    : undefined;
}

/** From 1 up, with a long tail, as counts of senses and of occurrences are. */
function skewedCount(random: Random, mean: number): number {
  return 1 + Math.floor(-(mean - 0.5) * Math.log(1 - random.fraction()));
}

function gaussian(random: Random): number {
  return Math.sqrt(-2 * Math.log(1 - random.fraction())) * Math.cos(2 * Math.PI * random.fraction());
}

/** Points in overlapping clusters of about 200, as embeddings are. */
export function clusteredVectors(count: number, dimensions: number, seed: number): Float32Array[] {
  const random = seededRandom(seed);
  const around = (centre: Float32Array): Float32Array => centre.map((value) => value + gaussian(random));
  const centres = Array.from({ length: Math.ceil(count / 200) }, () => around(new Float32Array(dimensions)));
  return Array.from({ length: count }, () => around(centres[random.below(centres.length)]));
}

/** Weighted items with 5 candidates on average. */
export function seededItems(count: number, senseCount: number): Item[] {
  const random = seededRandom(1);
  return Array.from({ length: count }, () => ({
    candidates: Array.from({ length: skewedCount(random, 5) }, () => random.below(senseCount)),
    weight: skewedCount(random, 3),
  }));
}

/** Scaled so that the mean square is about 1. */
function distanceMatrix(vectors: Float32Array[], isRelated: (index: number) => boolean): (number | null)[][] {
  const distance = (a: Float32Array, b: Float32Array): number =>
    Math.sqrt(a.reduce((sum, value, at) => sum + (value - b[at]) ** 2, 0) / (4 * a.length));
  return vectors.map((a, row) =>
    vectors.map((b, column) => (isRelated(row) && isRelated(column) ? distance(a, b) : null)),
  );
}

/** The size and shape of the SemEval-2010 nouns, where three senses in ten are unrelated to everything. */
export function seededMatrixProblem(): MatrixProblem {
  return {
    items: seededItems(300, 1400),
    contextDistance: distanceMatrix(clusteredVectors(300, 16, 2), () => true),
    senseDistance: distanceMatrix(clusteredVectors(1400, 16, 3), (sense) => sense % 10 >= 3),
  };
}
