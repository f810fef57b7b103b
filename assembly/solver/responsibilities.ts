// The second pass of the E step: equation (11), summed over each hypothesis's pairs as equation (8) needs it.

import { responsibilityInLogs } from "./log-domain";
import { Lanes, VECTOR_BYTES } from "../lanes";
import { UNDERFLOW_DENSITY, Model, PRODUCT_SCALE, ROW_BYTES, TILE_BYTES, TILE_WIDTH, Tiles } from "./model";

/** The rest of B: multiplies a strip by its columns' relative masses, and leaves each row's sum in its scratch. */
export function multiplyByRelativeMasses(model: Model, tiles: Tiles, strip: i32, rows: usize): void {
  let rowsEnd = rows;
  for (let row = tiles.firstRow[strip]; row < tiles.firstRow[strip + 1]; row++, rowsEnd += ROW_BYTES)
    v128.store(rowsEnd, v128.load32_zero(model.sums.address(tiles.rowHypothesis[row]), 4));
  const relativeMass = model.relativeMass;
  const columnHypothesis = tiles.columnHypothesis;
  const contextKernel = tiles.contextKernel;
  const endColumn = tiles.firstColumn[strip + 1];
  let kernel = tiles.senseKernel.address(tiles.firstCell[strip]);
  for (let column = tiles.firstColumn[strip]; column < endColumn; column += TILE_WIDTH) {
    const context = contextKernel.address(column);
    const hypotheses = columnHypothesis.address(column);
    const leftMass = f32x4.mul(Lanes.gather(relativeMass, hypotheses), v128.load(context));
    const rightMass = f32x4.mul(
      Lanes.gather(relativeMass, hypotheses + VECTOR_BYTES),
      v128.load(context, 16),
    );
    let row = rows;
    do {
      const toRow = Lanes.addProduct(
        f32x4.mul(v128.load(kernel), leftMass),
        v128.load(kernel, 16),
        rightMass,
      );
      v128.store(row, f32x4.add(v128.load(row), toRow));
      kernel += TILE_BYTES;
      row += ROW_BYTES;
    } while (row < rowsEnd);
  }
}

/** Adds pi (A / Z + B) to the responsibility of each hypothesis of a multiplied strip. */
export function finishResponsibilities(model: Model, tiles: Tiles, strip: i32, rows: usize): void {
  const hypotheses = tiles.rowHypothesis.from(tiles.firstRow[strip]);
  const rowCount = tiles.firstRow[strip + 1] - tiles.firstRow[strip];
  const sums = model.sums;
  const item = tiles.stripItem[strip];
  const inverse = model.inverseDensity[item];
  const probability = model.probability;
  const responsibility = model.responsibility;
  for (let row = 0; row < rowCount; row++) {
    const hypothesis = hypotheses[row];
    const given = <f64>load<f32>(sums.address(hypothesis));
    const taken = <f64>Lanes.sum(v128.load(rows + row * ROW_BYTES));
    let sum = probability[hypothesis] * (given * inverse + taken * (1 / PRODUCT_SCALE));
    if (given < UNDERFLOW_DENSITY) {
      // Rounded to zero, a probability could never recover. Where the prior holds it up, the digits do not matter.
      const floor = model.scalars.priorStrength * model.prior[hypothesis];
      if (probability[hypothesis] * UNDERFLOW_DENSITY * inverse > floor) {
        sum = responsibilityInLogs(model, item, hypothesis);
      }
    }
    responsibility[hypothesis] += sum;
  }
}
