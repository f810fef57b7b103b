// Each item's k nearest items, from every form that a context distance may take.

import { InputError } from "../errors.js";
import { Heaps, type Nearest } from "../wasm/solver/heaps.js";
import { VectorSearch } from "../wasm/solver/vector-search.js";
import type { Workspace } from "../wasm/solver/workspace.js";
import { LEAST_SEARCH_WIDTH, searchApproximately } from "./approximate-search.js";
import { searchExactly } from "./exact-search.js";
import type { Items } from "./items.js";
import { MAX_DENSE_ITEMS, MAX_NEIGHBOUR_SLOTS, MAX_PAIRS, withCommas } from "./limits.js";
import { checkPairCount } from "./links.js";
import { contextDistanceName, readPairs } from "./pairs.js";
import type { DistanceFunction, DistanceMatrix } from "./types.js";
import { agree, asDistance, badDistance, isList, isRecord, unexpected } from "./values.js";
import { loadVectors } from "./vectors.js";

/** What a search needs, whatever the form of the distance. */
export interface Search {
  workspace: Workspace;
  items: Items;
  neighbours: number;
  exactNeighbours: boolean;
}

/** Among more vectors than this, to measure every pair would take longer than all the rest of a solve. */
const MOST_EXACT_ITEMS = 20_000;

/** `slots` is how many neighbours an item is to have at most. */
function createHeaps(
  { workspace, items, neighbours }: Search,
  slots: (item: number) => number,
  repeats = false,
): Heaps {
  const firstSlot = new Int32Array(items.count + 1);
  let wanted = 0;
  for (let item = 0; item < items.count; item++) {
    firstSlot[item + 1] = firstSlot[item] + slots(item);
    wanted += Math.min(slots(item), neighbours);
  }
  if (wanted <= MAX_NEIGHBOUR_SLOTS) return new Heaps(workspace, firstSlot, items.group, repeats);
  throw new InputError(
    `${withCommas(items.count)} items with ${neighbours} neighbours each are over the limit of ` +
      `${withCommas(MAX_NEIGHBOUR_SLOTS)} neighbours in all; lower neighbours or split the problem`,
  );
}

function createDenseHeaps(search: Search, width: number, repeats = false): Heaps {
  const { count, group } = search.items;
  const groupSize = new Int32Array(count);
  for (const number of group) groupSize[number]++;
  return createHeaps(search, (item) => Math.min(width, count - groupSize[group[item]]), repeats);
}

type RowReader = (item: number, distances: Float64Array) => void;

function matrixReader(matrix: DistanceMatrix, items: Items): RowReader {
  const { count, group } = items;
  if (matrix.length !== count)
    throw unexpected("contextDistance", matrix, `${count} rows, one for each item`);
  for (let item = 0; item < count; item++) {
    if (isList(matrix[item]) && matrix[item].length === count) continue;
    throw unexpected(
      `the row of contextDistance for ${items.name(item)}`,
      matrix[item],
      `a list of ${count}`,
    );
  }
  return (item, distances) => {
    const row = matrix[item];
    for (let other = 0; other < item; other++) {
      const distance = asDistance(row[other]);
      distances[other] = distance;
      if (agree(distance, asDistance(matrix[other][item])) || group[other] === group[item]) continue;
      throw badDistance(contextDistanceName(items, other, item), matrix[other][item], row[other]);
    }
  };
}

function functionReader(measure: DistanceFunction, items: Items): RowReader {
  const { group } = items;
  return (item, distances) => {
    for (let other = 0; other < item; other++) {
      if (group[other] === group[item]) continue;
      const forward = measure(other, item);
      const backward = measure(item, other);
      distances[other] = asDistance(backward);
      if (agree(distances[other], asDistance(forward))) continue;
      throw badDistance(contextDistanceName(items, other, item), forward, backward);
    }
  };
}

function* nearestByRows(search: Search, read: RowReader): Generator<void, Nearest> {
  const { count } = search.items;
  if (count > MAX_DENSE_ITEMS) {
    throw new InputError(
      `${withCommas(count)} items are over the limit of ${withCommas(MAX_DENSE_ITEMS)} for a matrix or a ` +
        "function as contextDistance; give { vectors } or { pairs }",
    );
  }
  const heaps = createDenseHeaps(search, search.neighbours);
  for (let item = 1; item < count; item++) {
    heaps.offerRow(item, read);
    yield;
  }
  return heaps.nearest();
}

function* nearestByPairs(search: Search, rows: unknown): Generator<void, Nearest> {
  const { firstPair, higher, distance, mentions } = readPairs(rows, search.items);
  const heaps = createHeaps(search, (item) => Math.min(search.neighbours, mentions[item]));
  for (let item = 0; item < search.items.count; item++) {
    for (let pair = firstPair[item]; pair < firstPair[item + 1]; pair++) {
      heaps.offerPair(item, higher[pair], distance[pair]);
    }
    if (item % 1024 === 0) yield;
  }
  return heaps.nearest();
}

/** Searches more widely than was asked, and keeps the nearest of what it finds. */
function* searchWidely(
  search: Search,
  heaps: Heaps,
  vectors: VectorSearch,
  usable: number[],
): Generator<void> {
  // The search takes long, so a problem that is bound to be refused is refused before it.
  const { count, candidate } = search.items;
  const meanCandidates = candidate.length / count;
  const pairs = (usable.length * search.neighbours * meanCandidates * meanCandidates) / 2;
  checkPairCount(Math.round(pairs), MAX_PAIRS, "the linked items would make about");
  if (search.neighbours >= LEAST_SEARCH_WIDTH)
    return yield* searchApproximately(vectors, heaps, usable, search.neighbours);
  const wide = createDenseHeaps(search, LEAST_SEARCH_WIDTH, true);
  yield* searchApproximately(vectors, wide, usable, LEAST_SEARCH_WIDTH);
  const { firstSlot, neighbour, distance } = wide.nearest();
  for (const item of usable) {
    for (let slot = firstSlot[item + 1] - 1; slot >= firstSlot[item]; slot--)
      heaps.offerPair(item, neighbour[slot], distance[slot]);
  }
}

function* nearestByVectors(search: Search, vectors: unknown, metric: unknown): Generator<void, Nearest> {
  const { workspace, items, exactNeighbours } = search;
  if (!Array.isArray(vectors) || vectors.length !== items.count) {
    throw unexpected("contextDistance.vectors", vectors, `${items.count} vectors, one for each item`);
  }
  const exact = exactNeighbours || items.count <= MOST_EXACT_ITEMS || search.neighbours === Infinity;
  const heaps = createDenseHeaps(search, search.neighbours, !exact);
  if (items.count === 0) return heaps.nearest();
  const name = (item: number): string => `the context vector of ${items.name(item)}`;
  const table = yield* loadVectors(workspace, { vectors, metric, name });
  const { usable } = table;
  const vectorSearch = new VectorSearch(workspace, table);
  if (exact) yield* searchExactly(vectorSearch, heaps, usable, usable.length);
  else yield* searchWidely(search, heaps, vectorSearch, usable);
  const nearest = heaps.nearest();
  table.finishDistances(nearest.distance);
  return nearest;
}

/** Yields now and then. The result lasts until the workspace next allocates. */
export function findNearest(search: Search, distance: unknown): Generator<void, Nearest> {
  const { items } = search;
  if (Array.isArray(distance)) return nearestByRows(search, matrixReader(distance, items));
  if (typeof distance === "function")
    return nearestByRows(search, functionReader(distance as DistanceFunction, items));
  if (isRecord(distance) && "vectors" in distance)
    return nearestByVectors(search, distance.vectors, distance.metric);
  if (isRecord(distance) && "pairs" in distance) return nearestByPairs(search, distance.pairs);
  throw unexpected("contextDistance", distance, "a matrix, a function, { vectors } or { pairs }");
}
