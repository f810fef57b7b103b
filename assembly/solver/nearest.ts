// Exact nearest neighbours among vectors: every pair is measured once. The heaps hold squared distances.

import { Heaps, offerPair } from "./heaps";
import { List } from "./list";
import { blockWidth, measureBlock, Vectors } from "./vectors";

/** Offers the items from `first` to `end` to every earlier item. `indices` counts up from 0. */
export function offerVectors(
  heaps: Heaps,
  vectors: Vectors,
  indices: List<i32>,
  first: i32,
  end: i32,
  squares: List<f32>,
): void {
  measureBlock(vectors, indices.from(first), end - first, indices, end, squares);
  const bound = heaps.bound;
  for (let item = first; item < end; item++) {
    const row = squares.from((item - first) * blockWidth(end));
    // Items that are close in a list tend to be near, and to meet them first tightens the bound soonest.
    for (let other = item - 1; other >= 0; other--) {
      const square = <f64>row[other];
      if (i32(square <= bound[item]) | i32(square <= bound[other])) offerPair(heaps, item, other, square);
    }
  }
}
