// Nearest neighbours in close to linear time: random projection trees give a first guess, and descent improves it.

import type { Heaps } from "../wasm/solver/heaps.js";
import type { VectorSearch } from "../wasm/solver/vector-search.js";
import { descend } from "./descent.js";
import { offerRange, searchExactly } from "./exact-search.js";

/** With fewer neighbours than this, descent has too few paths to follow. */
export const LEAST_SEARCH_WIDTH = 20;
const TREES = 4;
const LEAF_ITEMS = 256;

/** Moves the items that lean to the first pivot before the rest, and returns where the rest start. */
function partition(list: Int32Array, first: number, lean: Float32Array): number {
  let middle = first;
  for (let at = 0; at < lean.length; at++) {
    const item = list[first + at];
    list[first + at] = list[middle];
    list[middle] = item;
    middle += Number(lean[at] < 0);
  }
  return middle;
}

/** Splits the list in two again and again, and measures every pair within a leaf. */
function* searchTree(
  search: VectorSearch,
  heaps: Heaps,
  count: number,
  leafItems: number,
  tree: number,
): Generator<void> {
  const list = search.list();
  const ranges = [[0, count]];
  let splits = tree * count;
  // Multiples of the golden ratio are spread evenly, and cost nothing to load.
  const pick = (first: number, end: number): number =>
    list[first + Math.floor(((++splits * 0.6180339887498949) % 1) * (end - first))];
  for (let range = ranges.pop(); range; range = ranges.pop()) {
    const [first, end] = range;
    if (end - first <= leafItems) {
      offerRange(search, heaps, first, end, end);
      yield;
      continue;
    }
    const split = partition(list, first, search.lean(pick(first, end), pick(first, end), first, end));
    // Equal vectors lean neither way, and a very uneven split would make the tree deep.
    const margin = (end - first) >> 4;
    const middle = Math.min(Math.max(split, first + margin), end - margin);
    ranges.push([first, middle], [middle, end]);
  }
}

/** Fills the heaps of `items`, each of which has about `width` slots. Yields now and then. */
export function* searchApproximately(
  search: VectorSearch,
  heaps: Heaps,
  items: readonly number[],
  width: number,
): Generator<void> {
  search.list().set(items);
  for (let tree = 0; tree < TREES; tree++)
    yield* searchTree(search, heaps, items.length, Math.max(LEAF_ITEMS, 8 * width), tree);
  // In the last tree's order, one item's circle is mostly in the cache from the one before.
  yield* descend(search, heaps, search.list().slice(0, items.length));

  // Deep inside a large group, an item meets too few that it may link to.
  const { firstSlot, distance } = heaps.nearest();
  const isShort = (item: number): boolean =>
    firstSlot[item] < firstSlot[item + 1] && distance[firstSlot[item]] === Infinity;
  const short = items.filter(isShort);
  yield* searchExactly(search, heaps, [...short, ...items.filter((item) => !isShort(item))], short.length);
}
