// The first pass of the E step: equation (4), the density A that the others give each hypothesis.

import { sumItemInLogs } from "./log-domain";
import { Lanes, VECTOR_BYTES } from "../lanes";
import { List } from "../list";
import {
  FACTOR_SCALE,
  UNDERFLOW_DENSITY,
  Model,
  PRODUCT_SCALE,
  ROW_BYTES,
  TILE_BYTES,
  Tiles,
  toFactor,
} from "./model";

/**
 * Multiplies a strip by the masses from both sides, and corrects its kernel on the way. A row's scratch gets its sum, and
 * its mass in every lane. The column scratch gets three vectors for every four columns: their sums, the same with each term
 * times ds^2, and their masses times the context kernel.
 */
export function multiplyStrip(model: Model, tiles: Tiles, strip: i32, rows: usize, columns: usize): void {
  const mass = model.mass;
  let rowsEnd = rows;
  for (let row = tiles.firstRow[strip]; row < tiles.firstRow[strip + 1]; row++, rowsEnd += ROW_BYTES) {
    v128.store(rowsEnd, f32x4.splat(0));
    v128.store(rowsEnd, v128.load32_splat(mass.address(tiles.rowHypothesis[row])), 16);
  }
  if (tiles.firstColumn[strip] == tiles.firstColumn[strip + 1]) return;
  const change = <f32>model.scalars.senseRateChange;
  const correctsSense = change != 0;
  const firstColumn = tiles.firstColumn[strip];
  const end = tiles.columnHypothesis.address(tiles.firstColumn[strip + 1]);
  let hypotheses = tiles.columnHypothesis.address(firstColumn);
  let context = tiles.contextKernel.address(firstColumn);
  let kernel = tiles.senseKernel.address(tiles.firstCell[strip]);
  let square = tiles.senseSquare.address(tiles.firstCell[strip]);
  let out = columns;
  const linear = f32x4.splat(-change);
  const quadratic = f32x4.splat(0.5 * change * change);
  do {
    const leftMass = f32x4.mul(Lanes.gather(mass, hypotheses), v128.load(context));
    const rightMass = f32x4.mul(Lanes.gather(mass, hypotheses + VECTOR_BYTES), v128.load(context, 16));
    let leftSum = f32x4.splat(0);
    let rightSum = leftSum;
    let leftMoment = leftSum;
    let rightMoment = leftSum;
    let row = rows;
    do {
      const rowMass = v128.load(row, 16);
      const leftSquare = v128.load(square);
      let left = v128.load(kernel);
      const rightSquare = v128.load(square, 16);
      let right = v128.load(kernel, 16);
      if (correctsSense) {
        left = Lanes.corrected(left, leftSquare, linear, quadratic);
        right = Lanes.corrected(right, rightSquare, linear, quadratic);
        v128.store(kernel, left);
        v128.store(kernel, right, 16);
      }
      const toRow = Lanes.addProduct(f32x4.mul(left, leftMass), right, rightMass);
      v128.store(row, f32x4.add(v128.load(row), toRow));
      const toLeft = f32x4.mul(left, rowMass);
      const toRight = f32x4.mul(right, rowMass);
      leftSum = f32x4.add(leftSum, toLeft);
      rightSum = f32x4.add(rightSum, toRight);
      leftMoment = Lanes.addProduct(leftMoment, toLeft, leftSquare);
      rightMoment = Lanes.addProduct(rightMoment, toRight, rightSquare);
      kernel += TILE_BYTES;
      square += TILE_BYTES;
      row += ROW_BYTES;
    } while (row < rowsEnd);

    v128.store(out, leftSum);
    v128.store(out, leftMoment, 16);
    v128.store(out, leftMass, 32);
    v128.store(out, rightSum, 48);
    v128.store(out, rightMoment, 64);
    v128.store(out, rightMass, 80);
    out += 3 * TILE_BYTES;
    hypotheses += TILE_BYTES;
    context += TILE_BYTES;
  } while (hypotheses < end);
}

function addTo(sums: List<v128>, hypothesis: i32, terms: v128): void {
  sums[hypothesis] = f32x4.add(sums[hypothesis], terms);
}

/**
 * Hands the column sums of a strip to their hypotheses. The strip's Z is known by now, so B goes with A.
 * Returns the strip's own moments, in the lanes that `Model.sums` has them in.
 */
function scatterColumns(model: Model, tiles: Tiles, strip: i32, columns: usize, inverseDensity: f32): v128 {
  const sums = model.sums;
  const firstColumn = tiles.firstColumn[strip];
  const end = tiles.columnHypothesis.address(tiles.firstColumn[strip + 1]);
  const inverse = f32x4.splat(inverseDensity);
  const zero = f32x4.splat(0);
  let hypotheses = tiles.columnHypothesis.address(firstColumn);
  let contextKernel = tiles.contextKernel.address(firstColumn);
  let contextSquare = tiles.contextSquare.address(firstColumn);
  let from = columns;
  let ownContextMoment = zero;
  let ownSenseMoment = zero;
  do {
    const context = v128.load(contextKernel);
    const sum = v128.load(from);
    const contextSum = f32x4.mul(sum, v128.load(contextSquare));
    const senseSum = v128.load(from, 16);
    const columnMass = v128.load(from, 32);
    ownContextMoment = Lanes.addProduct(ownContextMoment, contextSum, columnMass);
    ownSenseMoment = Lanes.addProduct(ownSenseMoment, senseSum, columnMass);

    const density = f32x4.mul(sum, context);
    const taken = f32x4.mul(density, inverse);
    const contextMoment = f32x4.mul(contextSum, context);
    const senseMoment = f32x4.mul(senseSum, context);
    // Four quantities of four columns are transposed, to one vector a column.
    const lowSums = Lanes.zipLow(density, taken);
    const highSums = Lanes.zipHigh(density, taken);
    const lowMoments = Lanes.zipLow(contextMoment, senseMoment);
    const highMoments = Lanes.zipHigh(contextMoment, senseMoment);
    addTo(sums, load<i32>(hypotheses), Lanes.lowHalves(lowSums, lowMoments));
    addTo(sums, load<i32>(hypotheses, 4), Lanes.highHalves(lowSums, lowMoments));
    addTo(sums, load<i32>(hypotheses, 8), Lanes.lowHalves(highSums, highMoments));
    addTo(sums, load<i32>(hypotheses, 12), Lanes.highHalves(highSums, highMoments));
    from += 3 * VECTOR_BYTES;
    contextKernel += VECTOR_BYTES;
    contextSquare += VECTOR_BYTES;
    hypotheses += VECTOR_BYTES;
  } while (hypotheses < end);
  return Lanes.sums(zero, zero, ownContextMoment, ownSenseMoment);
}

/** Completes A and Z for a multiplied strip. The earlier strips have already added their part. */
export function finishDensities(model: Model, tiles: Tiles, strip: i32, rows: usize, columns: usize): void {
  const mass = model.mass;
  const sums = model.sums;
  const hypotheses = tiles.rowHypothesis.from(tiles.firstRow[strip]);
  const rowCount = tiles.firstRow[strip + 1] - tiles.firstRow[strip];
  const hasColumns = tiles.firstColumn[strip] < tiles.firstColumn[strip + 1];

  const probability = model.probability;
  let density: f64 = 0;
  let moments = f32x4.splat(0);
  for (let row = 0; row < rowCount; row++) {
    const hypothesis = hypotheses[row];
    const earlier = sums[hypothesis];
    const given = f32x4.extract_lane(earlier, 0) + Lanes.sum(v128.load(rows + row * ROW_BYTES));
    store<f32>(sums.address(hypothesis), given);
    density += probability[hypothesis] * given;
    moments = Lanes.addProduct(moments, earlier, v128.load(rows + row * ROW_BYTES, 16));
  }

  const item = tiles.stripItem[strip];
  const inverse = density < UNDERFLOW_DENSITY ? 0 : 1 / density;
  model.inverseDensity[item] = inverse;
  const relativeMass = model.relativeMass;
  for (let row = 0; row < rowCount; row++) {
    relativeMass[hypotheses[row]] = toFactor(inverse * PRODUCT_SCALE * mass[hypotheses[row]]);
  }
  if (hasColumns)
    moments = f32x4.add(
      moments,
      scatterColumns(model, tiles, strip, columns, <f32>(inverse * PRODUCT_SCALE)),
    );

  const scalars = model.scalars;
  const unscale = inverse * (1 / FACTOR_SCALE);
  scalars.contextMoment += unscale * scalars.contextUnit * f32x4.extract_lane(moments, 2);
  scalars.senseMoment += unscale * scalars.senseUnit * f32x4.extract_lane(moments, 3);
  if (inverse == 0) sumItemInLogs(model, item);
}

/** Precedes the pass, which finds every A and Z, the moments, and the part of B that comes from earlier strips. */
export function clearSums(model: Model): void {
  const hypothesisCount = model.firstHypothesis[model.itemCount];
  memory.fill(model.sums.address(0), 0, (hypothesisCount + 1) * VECTOR_BYTES);
  memory.fill(model.responsibility.address(0), 0, hypothesisCount * 8);
  model.scalars.contextMoment = 0;
  model.scalars.senseMoment = 0;
  model.scalars.underflowLogDensity = 0;
}
