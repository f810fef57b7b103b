// What set-up needs to know about the sense distances.

import { otherStride, ownStride } from "./blocks";
import { Lanes } from "../lanes";
import { List } from "../list";
import { Model } from "./model";

/** Writes the count, the sum of squares, the least above 0 and the greatest of the finite distances. */
export function summariseDistances(distances: List<f32>, count: i32, out: List<f64>): void {
  const infinity = f32x4.splat(Infinity);
  const zero = f32x4.splat(0);
  let finiteCount = zero;
  let squares = zero;
  let least = infinity;
  let greatest = zero;
  for (let at = 0; at < count; at += 4) {
    const lanes = v128.load(distances.address(at));
    const finite = f32x4.lt(lanes, infinity);
    const distance = v128.and(lanes, finite);
    const low = f64x2.promote_low_f32x4(distance);
    const high = f64x2.promote_low_f32x4(Lanes.highHalves(distance, distance));
    squares = f64x2.add(squares, f64x2.add(f64x2.mul(low, low), f64x2.mul(high, high)));
    finiteCount = i32x4.sub(finiteCount, finite);
    least = f32x4.pmin(least, v128.bitselect(lanes, infinity, f32x4.gt(lanes, zero)));
    greatest = f32x4.pmax(greatest, distance);
  }
  least = f32x4.pmin(least, Lanes.highHalves(least, least));
  greatest = f32x4.pmax(greatest, Lanes.highHalves(greatest, greatest));
  finiteCount = i32x4.add(finiteCount, Lanes.highHalves(finiteCount, finiteCount));
  out[0] = i32x4.extract_lane(finiteCount, 0) + i32x4.extract_lane(finiteCount, 1);
  out[1] = f64x2.extract_lane(squares, 0) + f64x2.extract_lane(squares, 1);
  out[2] = min(f32x4.extract_lane(least, 0), f32x4.extract_lane(least, 1));
  out[3] = max(f32x4.extract_lane(greatest, 0), f32x4.extract_lane(greatest, 1));
}

function hasSupport(model: Model, item: i32, candidate: i32): bool {
  const senseDistance = model.senseDistance;
  for (let link = model.firstLink[item]; link < model.firstLink[item + 1]; link++) {
    const otherItem = model.linkItem[link];
    const stride = otherStride(model, item, otherItem);
    const endOther = model.firstHypothesis[otherItem + 1];
    let cell = model.linkBlock[link] + candidate * ownStride(model, item, otherItem);
    for (let other = model.firstHypothesis[otherItem]; other < endOther; other++, cell += stride) {
      if (senseDistance[cell] < Infinity && model.prior[other] > 0) return true;
    }
  }
  return false;
}

/** Marks the possible hypotheses that have a finite distance to a possible hypothesis of a linked item. */
export function markSupported(model: Model, supported: List<u8>): void {
  for (let item = 0; item < model.itemCount; item++) {
    const first = model.firstHypothesis[item];
    for (let hypothesis = first; hypothesis < model.firstHypothesis[item + 1]; hypothesis++) {
      supported[hypothesis] = <u8>(
        (model.prior[hypothesis] > 0 && hasSupport(model, item, hypothesis - first))
      );
    }
  }
}
