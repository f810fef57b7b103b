// Problems in two dimensions, as in figure 3 of the paper: a context is one number, and so is a sense.

import { seededRandom } from "../numeric/random.js";

export interface PlaneWord {
  context: number;
  senses: number[];
}

/** The part of the plane that is drawn, and the grid on which the density is sampled. */
export const PLANE = { left: -0.5, right: 3, bottom: -0.5, top: 3.4, columns: 70, rows: 60 };

/** Two clusters of contexts, as in the paper. */
export const FIVE_WORDS: PlaneWord[] = [
  { context: 0, senses: [0.55, 1.75, 2.9] },
  { context: 0.25, senses: [0.3, 1.2] },
  { context: 1.95, senses: [0, 1.3, 2.4] },
  { context: 2.2, senses: [2.15, 0.6] },
  { context: 2.45, senses: [2.55, 1.7] },
];

/** Each word has one sense near a rising line, among others that lie anywhere. */
export const SLOPE: PlaneWord[] = [
  { context: 0, senses: [0.2, 1.9] },
  { context: 0.35, senses: [0.55, 2.8] },
  { context: 0.7, senses: [0.75, 1.8] },
  { context: 1.05, senses: [1.2, 0, 2.7] },
  { context: 1.4, senses: [1.45, 0.5] },
  { context: 1.75, senses: [1.9, 2.9] },
  { context: 2.1, senses: [2.15, 0.1] },
  { context: 2.45, senses: [2.55, 1] },
];

export function randomWords(seed: number): PlaneWord[] {
  const random = seededRandom(seed);
  return Array.from({ length: 8 }, (_, word) => ({
    context: 0.33 * word + 0.15 * random.fraction(),
    // One sense in each of two or three bands, so that no two are drawn over each other.
    senses: random
      .shuffled([0, 1.05, 2.1])
      .slice(random.below(2))
      .map((band) => band + 0.8 * random.fraction()),
  }));
}
