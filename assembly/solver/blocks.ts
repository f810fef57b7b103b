// Where a link's block keeps the distance between candidate j of `item` and candidate l of the other item:
// at linkBlock + j * ownStride + l * otherStride.

import { Model } from "./model";

export function candidateCount(model: Model, item: i32): i32 {
  return model.firstHypothesis[item + 1] - model.firstHypothesis[item];
}

export function ownStride(model: Model, item: i32, other: i32): i32 {
  return select<i32>(candidateCount(model, other), 1, item < other);
}

export function otherStride(model: Model, item: i32, other: i32): i32 {
  return select<i32>(1, candidateCount(model, item), item < other);
}
