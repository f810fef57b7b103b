// Near its end EM creeps, each update multiplying the probabilities by nearly the same factors. A stride applies
// one update's factors several times over (adaptive over-relaxation). Strides are
// kept short, so that the run follows plain EM's path and does not jump to another optimum.

import type { Fit } from "./fit.js";
import { SMALLEST_PROBABILITY } from "./limits.js";
import type { Bandwidth } from "./types.js";

/** A stride is at most 2^3 updates long. */
const MOST_DOUBLINGS = 3;
/** The most that a stride may move a probability, and that it may skip of a bandwidth's change, relatively. */
const LONGEST_MOVE = 0.04;
const LONGEST_DRIFT = 0.01;

/** Writes where the stride lands, and returns how far it moves any probability. */
function extrapolate(
  firstHypothesis: Int32Array,
  before: Float64Array,
  after: Float64Array,
  doublings: number,
  out: Float64Array,
): number {
  let longest = 0;
  for (let item = 0; item < firstHypothesis.length - 1; item++) {
    let total = 0;
    for (let at = firstHypothesis[item]; at < firstHypothesis[item + 1]; at++) {
      let growth = after[at] > 0 ? after[at] / before[at] : 0;
      for (let left = doublings; left > 0; left--) growth *= growth;
      // Only an update may take a probability to zero, from where there is no return.
      out[at] = after[at] > 0 ? Math.max(before[at] * growth, SMALLEST_PROBABILITY) : 0;
      total += out[at];
    }
    for (let at = firstHypothesis[item]; at < firstHypothesis[item + 1]; at++) {
      out[at] /= total;
      longest = Math.max(longest, Math.abs(out[at] - before[at]));
    }
  }
  return longest;
}

function drift(before: Bandwidth, after: Bandwidth): number {
  return Math.max(Math.abs(after.context / before.context - 1), Math.abs(after.sense / before.sense - 1));
}

/** Updates for a run that ends on its tolerance, in which only the end matters. */
export class Strides {
  count = 0;
  /** Whether the last update was a plain one. Only the gain of such an update shows convergence. */
  wasPlain = true;
  readonly #fit: Fit;
  readonly #leastGain: number;
  #doublings = 0;
  #objective: number;

  /** The fit is ready to be scored. After a stride that gains no more than `leastGain`, a plain update follows. */
  constructor(fit: Fit, leastGain: number) {
    this.#fit = fit;
    this.#leastGain = leastGain;
    this.#objective = fit.score().objective;
  }

  /** One update or stride, which leaves the fit ready to be scored. */
  *next(): Generator<void> {
    const fit = this.#fit;
    const before = fit.snapshot();
    fit.maximise(this.count++ === 0);
    const plain = fit.snapshot();
    const probability = new Float64Array(plain.probability.length);
    const isShort = (doublings: number): boolean =>
      (1 << doublings) * drift(before.bandwidth, plain.bandwidth) <= LONGEST_DRIFT &&
      extrapolate(
        fit.model.items.firstHypothesis,
        before.probability,
        plain.probability,
        doublings,
        probability,
      ) <= LONGEST_MOVE;
    let doublings = this.#doublings;
    while (doublings > 0 && !isShort(doublings)) doublings--;
    if (doublings > 0) fit.restore({ ...plain, probability });
    fit.expect();
    let { objective } = fit.score();
    if (doublings > 0 && objective < this.#objective) {
      yield;
      doublings = 0;
      fit.restore(plain);
      fit.expect();
      objective = fit.score().objective;
    }
    this.wasPlain = doublings === 0;
    this.#doublings =
      objective - this.#objective > this.#leastGain ? Math.min(doublings + 1, MOST_DOUBLINGS) : 0;
    this.#objective = objective;
  }
}
