// Fills the links' blocks, an item at a time. The item's candidates are rows, the distinct senses of its linked
// items are columns, and the table of their distances comes from vectors or from TypeScript.

import { candidateCount } from "./blocks";
import { List } from "../list";
import { Model } from "./model";
import { blockWidth, measureBlock, Vectors } from "./vectors";

@unmanaged
export class SenseTable {
  /** By hypothesis, and one more: its sense. */
  senseOf: List<i32>;
  /** By sense: where it last stood in `columns`. */
  columnOf: List<i32>;
  /** A bit for each sense, all clear between calls. */
  marks: List<u32>;
  columns: List<i32>;
  /** Row after row, each `blockWidth` long. */
  distances: List<f32>;
}

/** How far a distance may be from its mirror image, relatively: enough for 32-bit rounding. */
const ASYMMETRY: f32 = 1e-6;
/** And absolutely, as two ways of working out 1 - cos in doubles are. */
const ASYMMETRY_AT_ZERO: f32 = 1e-14;

/** Lists the senses of an item's linked items from `firstOther` on, each once, and returns their number. */
export function listSenses(model: Model, table: SenseTable, item: i32, firstOther: i32): i32 {
  const columns = table.columns;
  const columnOf = table.columnOf;
  const senseOf = table.senseOf;
  let count = 0;
  for (let link = model.firstLink[item]; link < model.firstLink[item + 1]; link++) {
    const otherItem = model.linkItem[link];
    if (otherItem < firstOther) continue;
    const endOther = model.firstHypothesis[otherItem + 1];
    for (let other = model.firstHypothesis[otherItem]; other < endOther; other++) {
      const sense = senseOf[other];
      if (i32(columnOf[sense] < count) & i32(columns[columnOf[sense]] == sense)) continue;
      columnOf[sense] = count;
      columns[count++] = sense;
    }
  }
  return count;
}

/** Puts the columns in rising order, in which a matrix's row is read three times as fast as in any other. */
export function sortSenses(table: SenseTable, count: i32): void {
  const columns = table.columns;
  const marks = table.marks;
  for (let column = 0; column < count; column++) marks[columns[column] >> 5] |= 1 << columns[column];
  for (let word = 0, column = 0; column < count; word++) {
    for (let bits = marks[word]; bits != 0; bits &= bits - 1) {
      const sense = 32 * word + <i32>ctz(bits);
      table.columnOf[sense] = column;
      columns[column++] = sense;
    }
    marks[word] = 0;
  }
}

/** Fills the table from vectors. */
export function measureSenses(
  model: Model,
  table: SenseTable,
  vectors: Vectors,
  item: i32,
  count: i32,
): void {
  const rowCount = candidateCount(model, item);
  const distances = table.distances;
  measureBlock(
    vectors,
    table.senseOf.from(model.firstHypothesis[item]),
    rowCount,
    table.columns,
    count,
    distances,
  );
  for (let at = 0; at < rowCount * blockWidth(count); at += 4) {
    const square = v128.load(distances.address(at));
    const distance = f32x4.mul(
      vectors.cosine ? square : f32x4.sqrt(square),
      f32x4.splat(<f32>vectors.scale[0]),
    );
    // A vector without a direction is stored as NaN, which this turns into infinity.
    v128.store(distances.address(at), f32x4.pmin(f32x4.splat(Infinity), distance));
  }
}

/** Copies the table into the blocks of the links to later items. */
export function storeSenses(model: Model, table: SenseTable, item: i32, count: i32): void {
  const rowBytes = 4 * blockWidth(count);
  const rowCount = candidateCount(model, item);
  for (let link = model.firstLink[item]; link < model.firstLink[item + 1]; link++) {
    const otherItem = model.linkItem[link];
    if (otherItem < item) continue;
    const senses = table.senseOf.from(model.firstHypothesis[otherItem]);
    const block = model.senseDistance.from(model.linkBlock[link]);
    const otherCount = candidateCount(model, otherItem);
    for (let candidate = 0; candidate < otherCount; candidate++) {
      let from = table.distances.address(table.columnOf[senses[candidate]]);
      let to = block.address(candidate);
      let rowsLeft = rowCount;
      do {
        store<f32>(to, load<f32>(from));
        from += rowBytes;
        to += 4 * otherCount;
      } while (--rowsLeft > 0);
    }
  }
}

/** Compares the table with what earlier items stored. Returns a place in it that differs or is NaN, or -1. */
export function findAsymmetry(model: Model, table: SenseTable, item: i32, count: i32): i32 {
  const width = blockWidth(count);
  const end = candidateCount(model, item) * width;
  const distances = table.distances;
  for (let link = model.firstLink[item]; link < model.firstLink[item + 1]; link++) {
    const otherItem = model.linkItem[link];
    if (otherItem > item) break;
    let cell = model.senseDistance.address(model.linkBlock[link]);
    const endOther = model.firstHypothesis[otherItem + 1];
    for (let other = model.firstHypothesis[otherItem]; other < endOther; other++) {
      let at = table.columnOf[table.senseOf[other]];
      do {
        const stored = load<f32>(cell);
        const mirror = distances[at];
        if (
          stored != mirror &&
          !(abs(stored - mirror) <= ASYMMETRY * min(stored, mirror) + ASYMMETRY_AT_ZERO)
        )
          return at;
        cell += 4;
        at += width;
      } while (at < end);
    }
  }
  return -1;
}
