// Two items are linked when either is among the other's nearest.

import { InputError } from "../errors.js";
import type { Nearest } from "../wasm/solver/heaps.js";
import type { Links, DistanceSummary } from "../wasm/solver/model.js";
import { MAX_ITEM_PAIRS, MAX_PAIRS, withCommas } from "./limits.js";

type Graph = Pick<Links, "firstLink" | "item" | "distance">;

/** Each item's own neighbours, and the items that chose it, in no order. */
function symmetrise(nearest: Nearest): Graph {
  const { firstSlot, neighbour } = nearest;
  const itemCount = firstSlot.length - 1;
  const firstLink = new Int32Array(itemCount + 1);
  const oneWay = new Uint8Array(neighbour.length);
  // Each item's farthest neighbour and its distance, side by side so that they stay in the cache.
  const farthest = new Float64Array(2 * itemCount);
  for (let item = 0; item < itemCount; item++) {
    farthest[2 * item] = nearest.distance[firstSlot[item]];
    farthest[2 * item + 1] = neighbour[firstSlot[item]];
  }
  for (let item = 0; item < itemCount; item++) {
    for (let slot = firstSlot[item]; slot < firstSlot[item + 1]; slot++) {
      const length = nearest.distance[slot];
      if (length === Infinity) continue;
      // Whether the item failed to make its neighbour's list.
      const bound = farthest[2 * neighbour[slot]];
      oneWay[slot] =
        Number(length > bound) | Number(length === bound && item > farthest[2 * neighbour[slot] + 1]);
      firstLink[item + 1]++;
      firstLink[neighbour[slot] + 1] += oneWay[slot];
    }
  }
  for (let item = 0; item < itemCount; item++) firstLink[item + 1] += firstLink[item];

  const next = firstLink.slice();
  const linked = new Int32Array(firstLink[itemCount]);
  const distance = new Float64Array(linked.length);
  for (let item = 0; item < itemCount; item++) {
    for (let slot = firstSlot[item]; slot < firstSlot[item + 1]; slot++) {
      if (nearest.distance[slot] === Infinity) continue;
      linked[next[item]] = neighbour[slot];
      distance[next[item]++] = nearest.distance[slot];
      if (oneWay[slot] === 0) continue;
      linked[next[neighbour[slot]]] = item;
      distance[next[neighbour[slot]]++] = nearest.distance[slot];
    }
  }
  return { firstLink, item: linked, distance };
}

/** To transpose a symmetric graph sorts each item's links, and changes nothing else. */
function transpose(graph: Graph): Graph {
  const { firstLink } = graph;
  const next = firstLink.slice();
  const linked = new Int32Array(graph.item.length);
  const distance = new Float64Array(linked.length);
  for (let item = 0; item < firstLink.length - 1; item++) {
    for (let link = firstLink[item]; link < firstLink[item + 1]; link++) {
      const mirror = next[graph.item[link]]++;
      linked[mirror] = item;
      distance[mirror] = graph.distance[link];
    }
  }
  return { firstLink, item: linked, distance };
}

function assignBlocks(graph: Graph, firstHypothesis: Int32Array): Links {
  const { firstLink } = graph;
  const next = firstLink.slice();
  const block = new Int32Array(graph.item.length);
  let pairCount = 0;
  let mostPairs = 0;
  for (let item = 0; item < firstLink.length - 1; item++) {
    const rows = firstHypothesis[item + 1] - firstHypothesis[item];
    let itemPairs = 0;
    for (let link = firstLink[item]; link < firstLink[item + 1]; link++) {
      const other = graph.item[link];
      const pairs = rows * (firstHypothesis[other + 1] - firstHypothesis[other]);
      itemPairs += pairs;
      if (other < item) continue;
      block[link] = pairCount;
      block[next[other]++] = pairCount;
      pairCount += pairs;
    }
    mostPairs = Math.max(mostPairs, itemPairs);
  }
  return { firstLink, item: graph.item, distance: graph.distance, block, pairCount, mostPairs };
}

/** Refuses more pairs than `limit`. `amount` says whose they are. */
export function checkPairCount(count: number, limit: number, amount: string): void {
  if (count <= limit) return;
  throw new InputError(
    `${amount} ${withCommas(count)} hypothesis pairs, over the limit of ${withCommas(limit)}; ` +
      "lower neighbours, give fewer candidates or split the problem",
  );
}

export function linkItems(nearest: Nearest, firstHypothesis: Int32Array): Links {
  const links = assignBlocks(transpose(symmetrise(nearest)), firstHypothesis);
  checkPairCount(links.pairCount, MAX_PAIRS, "the linked items make");
  checkPairCount(links.mostPairs, MAX_ITEM_PAIRS, "one item is in");
  return links;
}

export function summariseLinks({ distance }: Links): DistanceSummary {
  let sumOfSquares = 0;
  let least = Infinity;
  let greatest = 0;
  for (let link = 0; link < distance.length; link++) {
    const length = distance[link];
    sumOfSquares += length * length;
    if (length < least && length > 0) least = length;
    if (length > greatest) greatest = length;
  }
  return { count: distance.length, sumOfSquares, least, greatest };
}
