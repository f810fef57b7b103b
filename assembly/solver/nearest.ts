// Nearest neighbours among vectors. The screen rules out most pairs, and the rest are measured exactly. The heaps
// hold squared distances.

import { Heaps, isWanted, offerPair } from "./heaps";
import { List } from "../list";
import { BATCH_ROWS, findMean, multiplyRows, NEGLIGIBLE, packColumns, productsOf, Screen } from "./screen";
import { measureFour, storeFloats } from "./vectors";

/** Some rows against some columns: all that another thread needs to be told. Mirrors `Task` in src/wasm/solver/screen.ts. */
@unmanaged
export class Task {
  screen: Screen;
  /** The heaps to fill, or none for a task that lists cells. */
  heaps: Heaps | null;
  columnCount: i32;
  rowCount: i32;
  /** The first so many rows are the columns themselves. */
  ownCount: i32;
  /** How far a task that lists cells goes. */
  reach: f32;
  columns: List<i32>;
  rows: List<i32>;
  /** Half the squared distance beyond which an item takes no neighbour. */
  columnLimits: List<f32>;
  rowLimits: List<f32>;
  /** Room for the places of four columns, and then for their items. */
  chosen: List<i32>;
  /** The result, three numbers each: a row's item, a column's item or cell, and a squared distance or a reach. */
  found: List<i32>;
  foundCount: i32;
}

function record(task: Task, item: i32, other: i32, value: f32): void {
  const entry = task.found.from(3 * task.foundCount++);
  entry[0] = item;
  entry[1] = other;
  entry[2] = reinterpret<i32>(value);
}

function limitOf(heaps: Heaps, item: i32): f32 {
  return <f32>(0.5 * reinterpret<f64>(heaps.bound[item]));
}

export function setLimits(task: Task, heaps: Heaps): void {
  for (let at = 0; at < task.columnCount; at++) task.columnLimits[at] = limitOf(heaps, task.columns[at]);
  for (let at = 0; at < task.rowCount; at++) task.rowLimits[at] = limitOf(heaps, task.rows[at]);
}

/** Measures a row against up to four chosen columns, offers the pairs, and returns the row's new limit. */
function offerChosen(task: Task, heaps: Heaps, item: i32, count: i32, limit: f32): f32 {
  const others = task.chosen.from(4);
  for (let at = 0; at < 4; at++) others[at] = task.columns[task.chosen[min(at, count - 1)]];
  let squares = measureFour(task.screen.vectors, item, others);
  for (let at = 0; at < count; at++, squares = v128.shuffle<f32>(squares, squares, 1, 2, 3, 0)) {
    const square = f32x4.extract_lane(squares, 0);
    const column = task.chosen[at];
    if (0.5 * square > max(limit, task.columnLimits[column])) continue;
    offerPair(heaps, item, others[at], square);
    record(task, item, others[at], square);
    limit = min(limit, limitOf(heaps, item));
    task.columnLimits[column] = min(task.columnLimits[column], limitOf(heaps, others[at]));
  }
  return limit;
}

function searchRow(task: Task, heaps: Heaps, row: i32, products: List<f32>, term: f32): void {
  const item = task.rows[row];
  const columnCount = task.columnCount;
  const limits = task.columnLimits;
  const first = row < task.ownCount ? row + 1 : 0;
  const terms = f32x4.splat(term);
  let limit = min(task.rowLimits[row], limitOf(heaps, item));
  let count = 0;
  for (let start = first & ~7; start < columnCount; start += 8) {
    const rowLimit = f32x4.splat(limit);
    const left = f32x4.add(
      v128.load(products.address(start)),
      f32x4.pmax(rowLimit, v128.load(limits.address(start))),
    );
    const right = f32x4.add(
      v128.load(products.address(start), 16),
      f32x4.pmax(rowLimit, v128.load(limits.address(start), 16)),
    );
    let passed = i16x8.bitmask(i16x8.narrow_i32x4_s(f32x4.ge(left, terms), f32x4.ge(right, terms)));
    for (; passed != 0; passed &= passed - 1) {
      const column = start + ctz(passed);
      if (column < first || column >= columnCount || heaps.group[task.columns[column]] == heaps.group[item])
        continue;
      task.chosen[count++] = column;
      if (count < 4) continue;
      limit = offerChosen(task, heaps, item, count, limit);
      count = 0;
    }
  }
  if (count > 0) offerChosen(task, heaps, item, count, limit);
}

/** The column of the largest product, among a multiple of four. */
function bestColumn(products: List<f32>, count: i32): i32 {
  let lanes = f32x4.splat(-Infinity);
  for (let at = 0; at < count; at += 4) lanes = f32x4.pmax(lanes, v128.load(products.address(at)));
  lanes = f32x4.pmax(lanes, v128.shuffle<f32>(lanes, lanes, 2, 3, 0, 1));
  lanes = f32x4.pmax(lanes, v128.shuffle<f32>(lanes, lanes, 1, 0, 3, 2));
  let at = 0;
  while (!v128.any_true(f32x4.eq(v128.load(products.address(at)), lanes))) at += 4;
  return at + ctz(i32x4.bitmask(f32x4.eq(v128.load(products.address(at)), lanes)));
}

/**
 * The columns are the centroids of cells. Lists those within reach, nearest first, and a quarter of all at most.
 * A cell's reach is 0 for the nearest, and else its squared distance over the nearest's, times the fourth root of
 * its rank. Without the rank, an item that is far from every cell would visit them all.
 */
function listCells(task: Task, item: i32, products: List<f32>, term: f32): void {
  let origin: f32 = 0;
  let least: f32 = 0;
  for (let rank = 1; rank <= task.columnCount >> 2; rank++) {
    const cell = bestColumn(products, task.columnCount);
    const product = products[cell];
    if (rank == 1) {
      // The bounds are low by up to this much, and may even be negative.
      origin = term + 2 * (1 - task.screen.trust[0]) * (abs(term) + abs(product));
      least = max(origin - product, NEGLIGIBLE);
    }
    const reach: f32 = rank == 1 ? 0 : max<f32>((origin - product) / least, 1) * sqrt(sqrt(<f32>rank));
    if (reach > task.reach) return;
    record(task, item, cell, reach);
    products[cell] = -Infinity;
  }
}

/** Returns how many results there are. Without `pack`, the columns are those of the task before. */
export function runTask(task: Task, pack: bool): i32 {
  const screen = task.screen;
  const heaps = task.heaps;
  task.foundCount = 0;
  if (pack) packColumns(screen, task.columns, task.columnCount);
  for (let first = 0; first < task.rowCount; first += BATCH_ROWS) {
    const count = min(BATCH_ROWS, task.rowCount - first);
    multiplyRows(screen, task.rows.from(first), count);
    for (let at = 0; at < count; at++) {
      if (heaps) searchRow(task, heaps, first + at, productsOf(screen, at), screen.rowTerms[at]);
      else listCells(task, task.rows[first + at], productsOf(screen, at), screen.rowTerms[at]);
    }
  }
  return task.foundCount;
}

/** Drops the pairs that nearer ones have since pushed out of both heaps, and returns how many are left. */
export function keepNearest(task: Task): i32 {
  const heaps = task.heaps;
  const found = task.found;
  if (!heaps) return task.foundCount;
  const end = 3 * task.foundCount;
  task.foundCount = 0;
  for (let at = 0; at < end; at += 3) {
    const square = reinterpret<f32>(found[at + 2]);
    if (isWanted(heaps.bound, found[at], found[at + 1], square))
      record(task, found[at], found[at + 1], square);
  }
  return task.foundCount;
}

/** Offers the pairs that another thread found. */
export function offerFound(heaps: Heaps, found: List<i32>, count: i32): void {
  for (let at = 0; at < 3 * count; at += 3)
    offerPair(heaps, found[at], found[at + 1], reinterpret<f32>(found[at + 2]));
}

/** Makes a vector the mean of the task's rows. */
export function storeMean(task: Task, index: i32): void {
  const screen = task.screen;
  findMean(screen, task.rows, task.rowCount);
  storeFloats(screen.vectors, index, screen.centre, screen.weights.inputs);
}
