// Fills the links' blocks with the distances between sense vectors.

import { candidateCount } from "./blocks";
import { List } from "./list";
import { Model } from "./model";
import { blockWidth, measureBlock, Vectors } from "./vectors";

@unmanaged
export class SenseVectors {
  vectors: Vectors;
  /** By hypothesis, and one more: its vector. */
  vectorOf: List<i32>;
  /** By vector: where it last stood in `columns`. */
  columnOf: List<i32>;
  /** The distinct vectors among the candidates of an item's neighbours. */
  columns: List<i32>;
  distances: List<f32>;
}

/** Lists the vectors of an item's later neighbours, each once, and returns their number. */
function listColumns(model: Model, senses: SenseVectors, item: i32): i32 {
  const columns = senses.columns;
  const columnOf = senses.columnOf;
  let count = 0;
  for (let link = model.firstLink[item]; link < model.firstLink[item + 1]; link++) {
    const other = model.linkItem[link];
    if (other < item) continue;
    for (
      let hypothesis = model.firstHypothesis[other];
      hypothesis < model.firstHypothesis[other + 1];
      hypothesis++
    ) {
      const vector = senses.vectorOf[hypothesis];
      if (columnOf[vector] < count && columns[columnOf[vector]] == vector) continue;
      columnOf[vector] = count;
      columns[count++] = vector;
    }
  }
  return count;
}

/** Turns squares into distances: `scale` times the root, or for cosine times the square itself. */
function finishDistances(distances: List<f32>, count: i32, scale: f32, cosine: bool): void {
  for (let at = 0; at < count; at += 4) {
    const square = v128.load(distances.address(at));
    const distance = f32x4.mul(cosine ? square : f32x4.sqrt(square), f32x4.splat(scale));
    // A vector without a direction is stored as NaN, which this turns into infinity.
    v128.store(distances.address(at), f32x4.pmin(f32x4.splat(Infinity), distance));
  }
}

/** Fills the blocks of the links from one item to later items. */
export function measureSenses(model: Model, senses: SenseVectors, item: i32, scale: f32, cosine: bool): void {
  const columnCount = listColumns(model, senses, item);
  const width = blockWidth(columnCount);
  const rowCount = candidateCount(model, item);
  const rows = senses.vectorOf.from(model.firstHypothesis[item]);
  measureBlock(senses.vectors, rows, rowCount, senses.columns, columnCount, senses.distances);
  finishDistances(senses.distances, rowCount * width, scale, cosine);

  for (let link = model.firstLink[item]; link < model.firstLink[item + 1]; link++) {
    const other = model.linkItem[link];
    if (other < item) continue;
    const otherCount = candidateCount(model, other);
    for (let candidate = 0; candidate < otherCount; candidate++) {
      const vector = senses.vectorOf[model.firstHypothesis[other] + candidate];
      const from = senses.distances.from(senses.columnOf[vector]);
      const to = model.senseDistance.from(model.linkBlock[link] + candidate);
      for (let row = 0; row < rowCount; row++) to[row * otherCount] = from[row * width];
    }
  }
}
