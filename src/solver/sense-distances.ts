// The distances between the candidates of linked items, from every form that a sense distance may take.

import { isList, isRecord, unexpected } from "../checks.js";
import { InputError } from "../errors.js";
import type { Model } from "../wasm/solver/model.js";
import { type RowReader, SenseTable } from "../wasm/solver/sense-table.js";
import type { Items } from "./items.js";
import { LARGEST } from "./limits.js";
import type { DistanceFunction, DistanceMatrix } from "./types.js";
import { agree, asDistance, badDistance } from "./distance.js";
import { loadVectors } from "./vectors.js";

/** Candidate ids, numbered from 0 as senses. */
interface Senses {
  /** By hypothesis. */
  senseOf: Int32Array;
  /** By sense. */
  ids: readonly number[];
}

/** Numbers only the ids that are in use. */
function numberSenses({ candidate }: Items): Senses {
  const senseOfId = new Map<number, number>();
  const senseOf = new Int32Array(candidate.length);
  const ids: number[] = [];
  for (let hypothesis = 0; hypothesis < candidate.length; hypothesis++) {
    const id = candidate[hypothesis];
    let sense = senseOfId.get(id);
    if (sense === undefined) senseOfId.set(id, (sense = ids.push(id) - 1));
    senseOf[hypothesis] = sense;
  }
  return { senseOf, ids };
}

function candidateName(items: Items, hypothesis: number): string {
  const item = items.firstHypothesis.findLastIndex((first) => first <= hypothesis);
  return `candidate ${items.candidate[hypothesis]} of ${items.name(item)}`;
}

/** Names a candidate of one of the items that are linked to `item`. */
function linkedCandidateName({ links }: Model, items: Items, item: number, id: number): string {
  const places = Array.from(
    links.item.subarray(links.firstLink[item], links.firstLink[item + 1]),
    (other) => ({
      found: items.candidate.indexOf(id, items.firstHypothesis[other]),
      end: items.firstHypothesis[other + 1],
    }),
  );
  return candidateName(items, places.filter(({ found, end }) => found >= 0 && found < end)[0].found);
}

function* fillByRows(
  model: Model,
  items: Items,
  senses: Senses,
  read: RowReader,
  measure: DistanceFunction,
  isChecked = false,
): Generator<void> {
  const { senseOf, ids } = senses;
  const table = new SenseTable(model, senseOf, ids.length);
  for (let item = 0; item < items.count; item++) {
    const bad = table.fillByRows(item, read, isChecked);
    if (bad) {
      const id = items.candidate[bad.hypothesis];
      const otherId = ids[bad.sense];
      const names = `${linkedCandidateName(model, items, item, otherId)} and ${candidateName(items, bad.hypothesis)}`;
      throw badDistance(`the sense distance between ${names}`, measure(otherId, id), measure(id, otherId));
    }
    if (item % 8 === 0) yield;
  }
}

function checkIds(items: Items, count: number, things: string): void {
  const unknown = items.candidate.findIndex((id) => id >= count);
  if (unknown < 0) return;
  throw new InputError(
    `${candidateName(items, unknown)} is an unknown id: senseDistance has ${count} ${things}`,
  );
}

function readRow(
  row: ArrayLike<unknown>,
  columns: Int32Array,
  count: number,
  out: Float32Array,
  start: number,
): void {
  for (let column = 0; column < count; column++) {
    const value = row[columns[column]];
    // The usual cases are spelt out, since a call that may give either one boxes its number.
    if (value === null) out[start + column] = Infinity;
    else if (typeof value === "number" && value >= 0 && value <= LARGEST) out[start + column] = value;
    else out[start + column] = asDistance(value);
  }
}

function fillFromMatrix(model: Model, items: Items, matrix: DistanceMatrix): Generator<void> {
  checkIds(items, matrix.length, "rows");
  const senseOf = new Int32Array(items.candidate);
  const ragged = senseOf.findIndex((id) => !isList(matrix[id]) || matrix[id].length !== matrix.length);
  if (ragged >= 0) {
    const what = `the row of senseDistance for ${candidateName(items, ragged)}`;
    throw unexpected(what, matrix[senseOf[ragged]], `a list of ${matrix.length}`);
  }
  const read: RowReader = (id, columns, count, out, start) => readRow(matrix[id], columns, count, out, start);
  return fillByRows(
    model,
    items,
    { senseOf, ids: [...matrix.keys()] },
    read,
    (id, otherId) => matrix[id][otherId],
    // A few classes are quicker to check once than at every link.
    matrix.length * matrix.length < items.count &&
      matrix.every((row, id) =>
        matrix.every((other, at) => agree(asDistance(row?.[at]), asDistance(other?.[id]))),
      ),
  );
}

function fillFromFunction(model: Model, items: Items, measure: DistanceFunction): Generator<void> {
  const senses = numberSenses(items);
  const { ids } = senses;
  const read: RowReader = (sense, columns, count, out, start) => {
    for (let column = 0; column < count; column++) {
      out[start + column] = asDistance(measure(ids[sense], ids[columns[column]]));
    }
  };
  return fillByRows(model, items, senses, read, measure);
}

function* fillFromVectors(model: Model, items: Items, given: unknown, metric: unknown): Generator<void> {
  if (!Array.isArray(given))
    throw unexpected("senseDistance.vectors", given, "a vector for each candidate id");
  checkIds(items, given.length, "vectors");
  if (items.count === 0) return;
  const { senseOf, ids } = numberSenses(items);
  const name = (sense: number): string => `the vector of ${candidateName(items, senseOf.indexOf(sense))}`;
  const vectors = yield* loadVectors(model.workspace, { vectors: ids.map((id) => given[id]), metric, name });
  const table = new SenseTable(model, senseOf, ids.length);
  for (let item = 0; item < items.count; item++) {
    table.fillFromVectors(item, vectors);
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
