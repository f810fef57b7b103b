// Fills each link's block with the distances between the two items' candidates.

import { InputError } from "../errors.js";
import type { Links, Model } from "../wasm/solver/model.js";
import { senseMeasurer } from "../wasm/solver/sense-vectors.js";
import type { Items } from "./items.js";
import type { DistanceFunction, DistanceMatrix } from "./types.js";
import { agree, asDistance, badDistance, isList, isRecord, unexpected } from "./values.js";
import { loadVectors } from "./vectors.js";

/** The candidates of all the items linked to one item, end to end, so that the loop over them is one long one. */
interface Columns {
  count: number;
  /** Those before this belong to earlier items, whose turn has already filled the blocks. */
  firstLater: number;
  hypothesis: Int32Array;
  /** The cell for the item's first candidate, and the step to the next candidate's. */
  cell: Int32Array;
  step: Int32Array;
  /** The distances from one of the item's candidates. */
  distance: Float64Array;
}

/** Writes the distance from a candidate to each column, as `asDistance` gives it. */
type RowReader = (id: number, columns: Columns) => void;

function listColumns({ firstHypothesis }: Items, links: Links, item: number, columns: Columns): void {
  const { hypothesis, cell, step } = columns;
  const rows = firstHypothesis[item + 1] - firstHypothesis[item];
  let count = 0;
  columns.firstLater = 0;
  for (let link = links.firstLink[item]; link < links.firstLink[item + 1]; link++) {
    const other = links.item[link];
    const width = firstHypothesis[other + 1] - firstHypothesis[other];
    const later = other > item;
    for (let at = 0; at < width; at++, count++) {
      hypothesis[count] = firstHypothesis[other] + at;
      cell[count] = links.block[link] + (later ? at : at * rows);
      step[count] = later ? width : 1;
    }
    if (!later) columns.firstLater = count;
  }
  columns.count = count;
}

/** Stores one candidate's distances, or checks them against their mirror images. Returns a bad column, or -1. */
function storeRow(columns: Columns, row: number, blocks: Float32Array): number {
  const { count, firstLater, cell, step, distance } = columns;
  for (let column = 0; column < firstLater; column++) {
    if (!agree(Math.fround(distance[column]), blocks[cell[column] + row])) return column;
  }
  for (let column = firstLater; column < count; column++) {
    if (Number.isNaN(distance[column])) return column;
    blocks[cell[column] + row * step[column]] = distance[column];
  }
  return -1;
}

function candidateName(items: Items, hypothesis: number): string {
  const item = items.firstHypothesis.findLastIndex((first) => first <= hypothesis);
  return `candidate ${items.candidate[hypothesis]} of ${items.name(item)}`;
}

function* fillByRows(
  model: Model,
  items: Items,
  read: RowReader,
  measure: DistanceFunction,
): Generator<void> {
  const { firstHypothesis, candidate } = items;
  const room = Math.min(model.links.mostPairs, candidate.length);
  const columns: Columns = {
    count: 0,
    firstLater: 0,
    hypothesis: new Int32Array(room),
    cell: new Int32Array(room),
    step: new Int32Array(room),
    distance: new Float64Array(room),
  };
  const blocks = model.senseDistance.view();
  for (let item = 0; item < items.count; item++) {
    listColumns(items, model.links, item, columns);
    for (let own = firstHypothesis[item]; own < firstHypothesis[item + 1]; own++) {
      read(candidate[own], columns);
      const column = storeRow(columns, own - firstHypothesis[item], blocks);
      if (column < 0) continue;
      const other = columns.hypothesis[column];
      const what = `the sense distance between ${candidateName(items, own)} and ${candidateName(items, other)}`;
      throw badDistance(
        what,
        measure(candidate[own], candidate[other]),
        measure(candidate[other], candidate[own]),
      );
    }
    yield;
  }
}

function checkIds(items: Items, count: number, things: string): void {
  const unknown = items.candidate.findIndex((id) => id >= count);
  if (unknown < 0) return;
  throw new InputError(
    `${candidateName(items, unknown)} is an unknown id: senseDistance has ${count} ${things}`,
  );
}

function fillFromMatrix(model: Model, items: Items, matrix: DistanceMatrix): Generator<void> {
  checkIds(items, matrix.length, "rows");
  const ids = new Int32Array(items.candidate);
  const ragged = ids.findIndex((id) => !isList(matrix[id]) || matrix[id].length !== matrix.length);
  if (ragged >= 0) {
    const what = `the row of senseDistance for ${candidateName(items, ragged)}`;
    throw unexpected(what, matrix[ids[ragged]], `a list of ${matrix.length}`);
  }
  const read: RowReader = (id, { count, hypothesis, distance }) => {
    const row = matrix[id];
    for (let column = 0; column < count; column++)
      distance[column] = asDistance(row[ids[hypothesis[column]]]);
  };
  return fillByRows(model, items, read, (id, otherId) => matrix[id][otherId]);
}

function fillFromFunction(model: Model, items: Items, measure: DistanceFunction): Generator<void> {
  const { candidate } = items;
  const read: RowReader = (id, { count, hypothesis, distance }) => {
    for (let column = 0; column < count; column++) {
      distance[column] = asDistance(measure(id, candidate[hypothesis[column]]));
    }
  };
  return fillByRows(model, items, read, measure);
}

function* fillFromVectors(model: Model, items: Items, given: unknown, metric: unknown): Generator<void> {
  if (!Array.isArray(given))
    throw unexpected("senseDistance.vectors", given, "a vector for each candidate id");
  checkIds(items, given.length, "vectors");
  if (items.count === 0) return;
  // Only the vectors in use are loaded, each once.
  const loadedAs = new Map<number, number>();
  const vectors: unknown[] = [];
  const vectorOf = new Int32Array(items.candidate).map((id) => {
    if (!loadedAs.has(id)) loadedAs.set(id, vectors.push(given[id]) - 1);
    return loadedAs.get(id) as number;
  });
  const name = (index: number): string => `the vector of ${candidateName(items, vectorOf.indexOf(index))}`;
  const measure = senseMeasurer(
    model,
    yield* loadVectors(model.workspace, { vectors, metric, name }),
    vectorOf,
  );
  for (let item = 0; item < items.count; item++) {
    measure(item);
    if (item % 64 === 0) yield;
  }
}

/** Yields now and then. */
export function fillSenseDistances(model: Model, items: Items, distance: unknown): Generator<void> {
  if (Array.isArray(distance)) return fillFromMatrix(model, items, distance);
  if (typeof distance === "function") return fillFromFunction(model, items, distance as DistanceFunction);
  if (isRecord(distance) && "vectors" in distance)
    return fillFromVectors(model, items, distance.vectors, distance.metric);
  throw unexpected("senseDistance", distance, "a matrix, a function or { vectors }");
}
