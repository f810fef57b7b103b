// Nearest neighbours among vectors. The heaps hold squared distances.

import { Heaps, isWanted, offerPair } from "./heaps";
import { List } from "./list";
import { blockWidth, measureBlock, Vectors } from "./vectors";

/** Offers each of the first `rowCount` listed items to all that follow it in the list. */
export function offerVectors(
  heaps: Heaps,
  vectors: Vectors,
  items: List<i32>,
  rowCount: i32,
  count: i32,
  squares: List<f32>,
): void {
  measureBlock(vectors, items, rowCount, items, count, squares);
  const bound = heaps.bound;
  for (let row = rowCount - 1; row >= 0; row--) {
    const item = items[row];
    const rowSquares = squares.from(row * blockWidth(count));
    for (let column = row + 1; column < count; column++) {
      const other = items[column];
      const square = <f64>rowSquares[column];
      if (isWanted(bound, item, other, square)) offerPair(heaps, item, other, square);
    }
  }
}
