import { ln } from "../numeric/elementary.js";
import type { Items } from "./items.js";
import type { Bandwidth } from "./types.js";

/** The parts of equation (1) that no update changes. They cover the items with Z above 0. */
export interface Normaliser {
  /** The sum of w, which is also the sum of r. */
  weight: number;
  /** The sum of w ln N, where N is the weight outside the item's group. */
  logOutside: number;
}

/** By group. It adds up the others, since to subtract a very heavy group from the total would leave no digits. */
function weighOutside({ count, group, weight }: Items): Float64Array {
  const inside = new Float64Array(count);
  for (let item = 0; item < count; item++) inside[group[item]] += weight[item];
  const outside = new Float64Array(count);
  for (let at = 1; at < count; at++) outside[at] = outside[at - 1] + inside[at - 1];
  for (let at = count - 1, after = 0; at >= 0; after += inside[at--]) outside[at] += after;
  return outside;
}

export function findNormaliser(items: Items, supported: Uint8Array): Normaliser {
  const outside = weighOutside(items);
  const normaliser = { weight: 0, logOutside: 0 };
  for (let item = 0; item < items.count; item++) {
    let hypothesis = items.firstHypothesis[item];
    while (hypothesis < items.firstHypothesis[item + 1] && !supported[hypothesis]) hypothesis++;
    if (hypothesis === items.firstHypothesis[item + 1]) continue;
    normaliser.weight += items.weight[item];
    normaliser.logOutside += items.weight[item] * ln(outside[items.group[item]]);
  }
  return normaliser;
}

/** Equation (1), from the sum of w ln Z. */
export function logLikelihood(logDensities: number, bandwidth: Bandwidth, normaliser: Normaliser): number {
  const logVolume = ln(2 * Math.PI * bandwidth.context * bandwidth.sense);
  return logDensities - normaliser.weight * logVolume - normaliser.logOutside;
}
