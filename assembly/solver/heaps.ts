// Each item's nearest items so far, as a binary heap with the farthest on top.

import { List } from "../list";

/** Distances are written as doubles and compared by their bits, which for those from 0 up is the same and quicker. */
@unmanaged
export class Heaps {
  /** By item, with an end mark. */
  firstSlot: List<i32>;
  /** By item. */
  group: List<i32>;
  /** By item: the distance on top of its heap, kept apart so that a scan of many items reads it in order. */
  bound: List<u64>;
  /** By slot. An empty slot is infinitely far, and its neighbour is -1. */
  distance: List<u64>;
  neighbour: List<i32>;
  /** Whether a pair may be offered more than once. */
  repeats: i32;
}

const INFINITY_BITS: u64 = 0x7ff0000000000000;

/** Ties go to the lower index. It has no branch, since a heap's comparisons cannot be predicted. */
function isFarther(distance: u64, item: i32, otherDistance: u64, otherItem: i32): i32 {
  return i32(distance + u64(item > otherItem) > otherDistance);
}

function holds(neighbours: List<i32>, last: i32, neighbour: i32): bool {
  if (last < 3) {
    return neighbours[0] == neighbour || neighbours[last >> 1] == neighbour || neighbours[last] == neighbour;
  }
  const wanted = i32x4.splat(neighbour);
  // The last four are loaded apart, since what follows them is another item's.
  let found = i32x4.eq(v128.load(neighbours.address(last - 3)), wanted);
  for (let slot = 0; slot < last - 3; slot += 4) {
    found = v128.or(found, i32x4.eq(v128.load(neighbours.address(slot)), wanted));
  }
  return v128.any_true(found);
}

function push(heaps: Heaps, item: i32, neighbour: i32, distance: u64): void {
  const distances = heaps.distance.from(heaps.firstSlot[item]);
  const neighbours = heaps.neighbour.from(heaps.firstSlot[item]);
  const last = heaps.firstSlot[item + 1] - heaps.firstSlot[item] - 1;
  if (last < 0 || !isFarther(distances[0], neighbours[0], distance, neighbour)) return;
  if (heaps.repeats && holds(neighbours, last, neighbour)) return;
  let slot = 0;
  for (let child = 1; child <= last; child = 2 * slot + 1) {
    const sibling = child + i32(child < last);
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

/** Whether either of two items might take the other. */
export function isWanted(bound: List<u64>, item: i32, other: i32, distance: f64): bool {
  return reinterpret<u64>(abs(distance)) <= max(bound[item], bound[other]);
}

/** Offers each of two items to the other's heap. */
export function offerPair(heaps: Heaps, item: i32, other: i32, distance: f64): void {
  const bits = reinterpret<u64>(abs(distance));
  if (bits >= INFINITY_BITS || heaps.group[item] == heaps.group[other]) return;
  if (bits <= heaps.bound[item]) push(heaps, item, other, bits);
  if (bits <= heaps.bound[other]) push(heaps, other, item, bits);
}

/** Offers an item to every earlier one, at distances that are listed by item. */
export function offerRow(heaps: Heaps, item: i32, distances: List<f64>): void {
  const bound = heaps.bound;
  // Items that are close in a list tend to be near, and to meet those first tightens the bound soonest.
  for (let other = item - 1; other >= 0; other--) {
    if (isWanted(bound, item, other, distances[other])) offerPair(heaps, item, other, distances[other]);
  }
}
