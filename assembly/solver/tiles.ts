// Copies the distances of the chosen hypotheses from the links' blocks into tiles.

import { otherStride, ownStride } from "./blocks";
import { Lanes } from "../lanes";
import { List } from "../list";
import { Model, TILE_WIDTH, Tiles } from "./model";

/** Stands for any larger square, infinity too. Its kernel is 0, and unlike infinity it gives 0 times that. */
const FAR_SQUARE: f32 = 1e9;

/**
 * Fills in a strip's columns. Leaves two numbers for each in the column scratch: the cell of its distance to
 * the item's first candidate, and the step to the next candidate's.
 */
function listColumns(model: Model, tiles: Tiles, strip: i32, cells: List<i32>, steps: List<i32>): void {
  const item = tiles.stripItem[strip];
  const hypotheses = tiles.columnHypothesis.from(tiles.firstColumn[strip]);
  const squares = tiles.contextSquare.from(tiles.firstColumn[strip]);
  const inverseUnit = 1 / model.scalars.contextUnit;
  let column = 0;
  for (let link = model.firstLink[item]; link < model.firstLink[item + 1]; link++) {
    const otherItem = model.linkItem[link];
    const otherStrip = tiles.itemStrip[otherItem];
    if (otherStrip < strip) continue;
    const distance = model.linkDistance[link];
    const square = min(<f32>(distance * distance * inverseUnit), FAR_SQUARE);
    const step = ownStride(model, item, otherItem);
    const stride = otherStride(model, item, otherItem);
    const origin = model.linkBlock[link] - model.firstHypothesis[otherItem] * stride;
    const endRow = tiles.firstRow[otherStrip + 1];
    for (let row = tiles.firstRow[otherStrip]; row < endRow; row++, column++) {
      const other = tiles.rowHypothesis[row];
      hypotheses[column] = other;
      squares[column] = square;
      cells[column] = origin + other * stride;
      steps[column] = step;
    }
  }
  for (; column % TILE_WIDTH != 0; column++) {
    hypotheses[column] = model.firstHypothesis[model.itemCount];
    squares[column] = FAR_SQUARE;
    cells[column] = 0;
    steps[column] = 0;
  }
}

/** Fills in the columns and squares of a strip whose rows are laid out. `rows` and `columns` are its scratch. */
export function packStrip(model: Model, tiles: Tiles, strip: i32, rows: usize, columns: usize): void {
  const columnCount = tiles.firstColumn[strip + 1] - tiles.firstColumn[strip];
  const cells = changetype<List<i32>>(columns);
  const steps = cells.from(columnCount);
  listColumns(model, tiles, strip, cells, steps);

  const senseDistance = model.senseDistance;
  const firstHypothesis = model.firstHypothesis[tiles.stripItem[strip]];
  const hypotheses = tiles.rowHypothesis.from(tiles.firstRow[strip]);
  const rowCount = tiles.firstRow[strip + 1] - tiles.firstRow[strip];
  const scale = f32x4.splat(<f32>(1 / sqrt(model.scalars.senseUnit)));
  const far = f32x4.splat(FAR_SQUARE);
  const squares = tiles.senseSquare.from(tiles.firstCell[strip]);
  for (let column = 0; column < columnCount; column += 4) {
    const firstCells = v128.load(cells.address(column));
    const cellSteps = v128.load(steps.address(column));
    const lane = column & (TILE_WIDTH - 1);
    const out = squares.from((column - lane) * rowCount + lane);
    for (let row = 0; row < rowCount; row++) {
      const candidate = i32x4.splat(hypotheses[row] - firstHypothesis);
      v128.store(rows, i32x4.add(firstCells, i32x4.mul(cellSteps, candidate)));
      const distance = f32x4.mul(Lanes.gather(senseDistance, rows), scale);
      v128.store(out.address(row * TILE_WIDTH), f32x4.pmin(f32x4.mul(distance, distance), far));
    }
  }
}
