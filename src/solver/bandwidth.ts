import type { Survey } from "../wasm/solver/model.js";
import { SMALLEST } from "./limits.js";

/** The floor as a part of the least distance above 0. There only distances of 0 have any kernel left. */
const FLOOR_RATIO = 1e-6;

/** Where a bandwidth starts, and how low it may go. Both follow the distances' scale. */
export interface BandwidthRange {
  start: number;
  floor: number;
}

export function bandwidthRange({ count, sumOfSquares, least }: Survey, given?: number): BandwidthRange {
  const floor = Math.max(FLOOR_RATIO * (least < Infinity ? least : 1), FLOOR_RATIO * SMALLEST);
  const start = given ?? (count > 0 ? Math.max(Math.sqrt(sumOfSquares / count), floor) : 1);
  // To lift a bandwidth up to its floor would lower the likelihood.
  return { start, floor: Math.min(floor, start) };
}

/** Equations (9) and (10): `moment` is the sum of r d^2, and `total` the sum of r. */
export function fitBandwidth(moment: number, total: number, { floor }: BandwidthRange): number {
  return Math.max(Math.sqrt(moment / total), floor);
}
