// Each item's nearest items so far, as a binary heap with the farthest on top.

import { List } from "./list";

@unmanaged
export class Heaps {
  /** By item, with an end mark. */
  firstSlot: List<i32>;
  /** By item. */
  group: List<i32>;
  /** By item: the distance on top of its heap, kept apart so that a scan of many items reads it in order. */
  bound: List<f64>;
  /** By slot. An empty slot is infinitely far. */
  distance: List<f64>;
  neighbour: List<i32>;
}

/** Ties go to the lower index. It has no branch, since a heap's comparisons cannot be predicted. */
function isFarther(distance: f64, item: i32, otherDistance: f64, otherItem: i32): i32 {
  return i32(distance > otherDistance) | (i32(distance == otherDistance) & i32(item > otherItem));
}

function push(heaps: Heaps, item: i32, neighbour: i32, distance: f64): void {
  const distances = heaps.distance.from(heaps.firstSlot[item]);
  const neighbours = heaps.neighbour.from(heaps.firstSlot[item]);
  const last = heaps.firstSlot[item + 1] - heaps.firstSlot[item] - 1;
  if (!isFarther(distances[0], neighbours[0], distance, neighbour)) return;
  let slot = 0;
  for (let child = 1; child <= last; child = 2 * slot + 1) {
    const sibling = min(child + 1, last);
    child += isFarther(distances[sibling], neighbours[sibling], distances[child], neighbours[child]);
    if (!isFarther(distances[child], neighbours[child], distance, neighbour)) break;
    distances[slot] = distances[child];
    neighbours[slot] = neighbours[child];
    slot = child;
  }
  distances[slot] = distance;
  neighbours[slot] = neighbour;
  heaps.bound[item] = distances[0];
}

/** Offers each of two items to the other's heap. A pair must be offered only once. */
export function offerPair(heaps: Heaps, item: i32, other: i32, distance: f64): void {
  if (!(distance < Infinity) || heaps.group[item] == heaps.group[other]) return;
  if (distance <= heaps.bound[item]) push(heaps, item, other, distance);
  if (distance <= heaps.bound[other]) push(heaps, other, item, distance);
}

/** Offers an item to all the items from `first` to `end`, whose distances are listed by item. */
export function offerRow(heaps: Heaps, item: i32, distances: List<f64>, first: i32, end: i32): void {
  const bound = heaps.bound;
  for (let other = first; other < end; other++) {
    const distance = distances[other];
    if (i32(distance <= bound[item]) | i32(distance <= bound[other])) offerPair(heaps, item, other, distance);
  }
}
