import type { Heaps } from "../wasm/solver/heaps.js";
import { BATCH_ITEMS, type VectorSearch } from "../wasm/solver/vector-search.js";

/** Offers the listed items from `first` to `endRow` to all those after them up to `end`. */
export function offerRange(
  search: VectorSearch,
  heaps: Heaps,
  first: number,
  endRow: number,
  end: number,
): void {
  for (let row = first; row < endRow; row += BATCH_ITEMS) {
    search.offer(heaps, row, Math.min(row + BATCH_ITEMS, endRow), end);
  }
}

/** Finds the true nearest, among `items`, of the first `count` of them. Yields now and then. */
export function* searchExactly(
  search: VectorSearch,
  heaps: Heaps,
  items: readonly number[],
  count: number,
): Generator<void> {
  search.list().set(items);
  // From the end, so that each item first meets those close to it in the list, which tend to be near.
  for (let end = count; end > 0; end -= BATCH_ITEMS) {
    search.offer(heaps, Math.max(end - BATCH_ITEMS, 0), end, items.length);
    yield;
  }
}
