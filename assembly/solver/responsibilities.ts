// The second pass of the E step: equation (11), summed over each hypothesis's pairs as equation (8) needs it.

import { responsibilityInLogs } from "./log-domain";
import { Lanes, VECTOR_BYTES } from "../lanes";
import { UNDERFLOW_DENSITY, Model, PRODUCT_SCALE, TILE_BYTES, TILE_WIDTH, Tiles } from "./model";

/** The rest of B: multiplies a strip by its columns' relative masses, and adds each row's sum to the row scratch. */
function multiplyByRelativeMasses(model: Model, tiles: Tiles, strip: i32, rowsEnd: usize): void {
  const relativeMass = model.relativeMass;
  const rows = tiles.rowScratch;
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
      row += VECTOR_BYTES;
    } while (row < rowsEnd);
  }
}

function sumStrip(model: Model, tiles: Tiles, strip: i32): void {
  const hypotheses = tiles.rowHypothesis.from(tiles.firstRow[strip]);
  const rowCount = tiles.firstRow[strip + 1] - tiles.firstRow[strip];
  const rows = tiles.rowScratch;
  const sums = model.sums;
  for (let row = 0; row < rowCount; row++) {
    v128.store(rows + row * VECTOR_BYTES, v128.load32_zero(sums.address(hypotheses[row]), 4));
  }
  multiplyByRelativeMasses(model, tiles, strip, rows + rowCount * VECTOR_BYTES);

  const item = tiles.stripItem[strip];
  const inverse = model.inverseDensity[item];
  const probability = model.probability;
  const responsibility = model.responsibility;
  for (let row = 0; row < rowCount; row++) {
    const hypothesis = hypotheses[row];
    const given = <f64>load<f32>(sums.address(hypothesis));
    const taken = <f64>Lanes.sum(v128.load(rows + row * VECTOR_BYTES));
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

/** Adds pi (A / Z + B) to each hypothesis's responsibility. It follows `sumDensities`. */
export function sumResponsibilities(model: Model, tiles: Tiles): void {
  for (let strip = 0; strip < tiles.stripCount; strip++) sumStrip(model, tiles, strip);
}
