// Each item's k nearest items, from every form that a context distance may take.

import { InputError } from "../errors.js";
import { Heaps, type Nearest } from "../wasm/solver/heaps.js";
import type { Workspace } from "../wasm/solver/workspace.js";
import type { Items } from "./items.js";
import { MAX_DENSE_ITEMS, MAX_NEIGHBOUR_SLOTS, withCommas } from "./limits.js";
import { contextDistanceName, readPairs } from "./pairs.js";
import type { DistanceFunction, DistanceMatrix } from "./types.js";
import { agree, asDistance, badDistance, isList, isRecord, unexpected } from "./values.js";
import { loadVectors } from "./vectors.js";

/** What a search needs, whatever the form of the distance. */
export interface Search {
  workspace: Workspace;
  items: Items;
  neighbours: number;
}

/** `available` is how many neighbours an item could have at most. */
function createHeaps({ workspace, items, neighbours }: Search, available: (item: number) => number): Heaps {
  const firstSlot = new Int32Array(items.count + 1);
  for (let item = 0; item < items.count; item++) {
    firstSlot[item + 1] = firstSlot[item] + Math.min(neighbours, available(item));
    if (firstSlot[item + 1] <= MAX_NEIGHBOUR_SLOTS) continue;
    throw new InputError(
      `${withCommas(items.count)} items with ${neighbours} neighbours each are over the limit of ` +
        `${withCommas(MAX_NEIGHBOUR_SLOTS)} neighbours in all; lower neighbours or split the problem`,
    );
  }
  return new Heaps(workspace, firstSlot, items.group);
}

function createDenseHeaps(search: Search): Heaps {
  const { count, group } = search.items;
  const groupSize = new Int32Array(count);
  for (const number of group) groupSize[number]++;
  return createHeaps(search, (item) => count - groupSize[group[item]]);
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
  const heaps = createDenseHeaps(search);
  for (let item = 1; item < count; item++) {
    heaps.offerRow(item, read);
    yield;
  }
  return heaps.nearest();
}

function* nearestByPairs(search: Search, rows: unknown): Generator<void, Nearest> {
  const { firstPair, higher, distance, mentions } = readPairs(rows, search.items);
  const heaps = createHeaps(search, (item) => mentions[item]);
  for (let item = 0; item < search.items.count; item++) {
    for (let pair = firstPair[item]; pair < firstPair[item + 1]; pair++) {
      heaps.offerPair(item, higher[pair], distance[pair]);
    }
    if (item % 1024 === 0) yield;
  }
  return heaps.nearest();
}

function* nearestByVectors(search: Search, vectors: unknown, metric: unknown): Generator<void, Nearest> {
  const { workspace, items } = search;
  if (!Array.isArray(vectors) || vectors.length !== items.count) {
    throw unexpected("contextDistance.vectors", vectors, `${items.count} vectors, one for each item`);
  }
  const heaps = createDenseHeaps(search);
  if (items.count === 0) return heaps.nearest();
  const name = (item: number): string => `the context vector of ${items.name(item)}`;
  const { table, scale, cosine } = yield* loadVectors(workspace, { vectors, metric, name });
  yield* heaps.offerAllVectors(table);
  const nearest = heaps.nearest();
  const { distance } = nearest;
  for (let slot = 0; slot < distance.length; slot++) {
    distance[slot] = scale * (cosine ? distance[slot] : Math.sqrt(distance[slot]));
  }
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
