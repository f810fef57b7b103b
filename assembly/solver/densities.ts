// The first pass of the E step: equation (4), the density A that the others give each hypothesis.

import { settleFaintItem } from "./faint";
import { Lanes, VECTOR_BYTES } from "./lanes";
import { List } from "./list";
import {
  FACTOR_SCALE,
  FAINT_DENSITY,
  Model,
  PRODUCT_SCALE,
  TILE_BYTES,
  TILE_WIDTH,
  Tiles,
  toFactor,
} from "./model";

/** A row's scratch is its running sum, then its mass in every lane. */
const ROW_BYTES = 2 * VECTOR_BYTES;

/**
 * Multiplies a strip by the masses from both sides. Leaves each row's sum in the row scratch, and each
 * column's sum, plain and weighted by ds^2, in the column scratch. Returns the strip's moments in the lanes
 * that `Model.sums` has them in.
 */
function multiplyStrip(model: Model, tiles: Tiles, strip: i32, rowsEnd: usize): v128 {
  const mass = model.mass;
  const rows = tiles.rowScratch;
  const columnHypothesis = tiles.columnHypothesis;
  const contextKernel = tiles.contextKernel;
  const contextSquare = tiles.contextSquare;
  const endColumn = tiles.firstColumn[strip + 1];
  let kernel = tiles.senseKernel.address(tiles.firstCell[strip]);
  let square = tiles.senseSquare.address(tiles.firstCell[strip]);
  let out = tiles.columnScratch;
  const zero = f32x4.splat(0);
  let contextMoment = zero;
  let senseMoment = zero;

  for (let column = tiles.firstColumn[strip]; column < endColumn; column += TILE_WIDTH) {
    const context = contextKernel.address(column);
    const hypotheses = columnHypothesis.address(column);
    const leftMass = f32x4.mul(Lanes.gather(mass, hypotheses), v128.load(context));
    const rightMass = f32x4.mul(Lanes.gather(mass, hypotheses + VECTOR_BYTES), v128.load(context, 16));
    let leftSum = zero;
    let rightSum = zero;
    let leftMoment = zero;
    let rightMoment = zero;
    let row = rows;
    do {
      const left = v128.load(kernel);
      const right = v128.load(kernel, 16);
      const toRow = Lanes.addProduct(f32x4.mul(left, leftMass), right, rightMass);
      v128.store(row, f32x4.add(v128.load(row), toRow));
      const rowMass = v128.load(row, 16);
      const toLeft = f32x4.mul(left, rowMass);
      const toRight = f32x4.mul(right, rowMass);
      leftSum = f32x4.add(leftSum, toLeft);
      rightSum = f32x4.add(rightSum, toRight);
      leftMoment = Lanes.addProduct(leftMoment, toLeft, v128.load(square));
      rightMoment = Lanes.addProduct(rightMoment, toRight, v128.load(square, 16));
      kernel += TILE_BYTES;
      square += TILE_BYTES;
      row += ROW_BYTES;
    } while (row < rowsEnd);

    const squares = contextSquare.address(column);
    contextMoment = Lanes.addProduct(contextMoment, f32x4.mul(leftSum, leftMass), v128.load(squares));
    contextMoment = Lanes.addProduct(contextMoment, f32x4.mul(rightSum, rightMass), v128.load(squares, 16));
    senseMoment = Lanes.addProduct(senseMoment, leftMoment, leftMass);
    senseMoment = Lanes.addProduct(senseMoment, rightMoment, rightMass);
    v128.store(out, leftSum);
    v128.store(out, leftMoment, 16);
    v128.store(out, rightSum, 32);
    v128.store(out, rightMoment, 48);
    out += 2 * TILE_BYTES;
  }
  return Lanes.sums(zero, zero, contextMoment, senseMoment);
}

function addTo(sums: List<v128>, hypothesis: i32, terms: v128): void {
  sums[hypothesis] = f32x4.add(sums[hypothesis], terms);
}

/** Hands the column sums of a strip to their hypotheses. The strip's Z is known by now, so B goes with A. */
function scatterColumns(model: Model, tiles: Tiles, strip: i32, inverseDensity: f32): void {
  const sums = model.sums;
  const columnHypothesis = tiles.columnHypothesis;
  const contextKernel = tiles.contextKernel;
  const contextSquare = tiles.contextSquare;
  const endColumn = tiles.firstColumn[strip + 1];
  const inverse = f32x4.splat(inverseDensity);
  let from = tiles.columnScratch;
  for (let column = tiles.firstColumn[strip]; column < endColumn; column += 4) {
    const context = v128.load(contextKernel.address(column));
    const density = f32x4.mul(v128.load(from), context);
    const taken = f32x4.mul(density, inverse);
    const contextMoment = f32x4.mul(density, v128.load(contextSquare.address(column)));
    const senseMoment = f32x4.mul(v128.load(from, 16), context);
    // Four quantities of four columns are transposed, to one vector a column.
    const lowSums = Lanes.zipLow(density, taken);
    const highSums = Lanes.zipHigh(density, taken);
    const lowMoments = Lanes.zipLow(contextMoment, senseMoment);
    const highMoments = Lanes.zipHigh(contextMoment, senseMoment);
    const hypotheses = columnHypothesis.address(column);
    addTo(sums, load<i32>(hypotheses), Lanes.lowHalves(lowSums, lowMoments));
    addTo(sums, load<i32>(hypotheses, 4), Lanes.highHalves(lowSums, lowMoments));
    addTo(sums, load<i32>(hypotheses, 8), Lanes.lowHalves(highSums, highMoments));
    addTo(sums, load<i32>(hypotheses, 12), Lanes.highHalves(highSums, highMoments));
    from += 2 * VECTOR_BYTES;
  }
}

/** Completes A and Z for one item. The earlier strips have already added their part. */
function sumStrip(model: Model, tiles: Tiles, strip: i32): void {
  const mass = model.mass;
  const sums = model.sums;
  const hypotheses = tiles.rowHypothesis.from(tiles.firstRow[strip]);
  const rowCount = tiles.firstRow[strip + 1] - tiles.firstRow[strip];
  const rows = tiles.rowScratch;
  for (let row = 0; row < rowCount; row++) {
    v128.store(rows + row * ROW_BYTES, f32x4.splat(0));
    v128.store(rows + row * ROW_BYTES, v128.load32_splat(mass.address(hypotheses[row])), 16);
  }
  let moments = multiplyStrip(model, tiles, strip, rows + rowCount * ROW_BYTES);

  const probability = model.probability;
  let density: f64 = 0;
  for (let row = 0; row < rowCount; row++) {
    const hypothesis = hypotheses[row];
    const earlier = sums[hypothesis];
    const given = f32x4.extract_lane(earlier, 0) + Lanes.sum(v128.load(rows + row * ROW_BYTES));
    store<f32>(sums.address(hypothesis), given);
    density += probability[hypothesis] * given;
    moments = Lanes.addProduct(moments, earlier, v128.load(rows + row * ROW_BYTES, 16));
  }

  const item = tiles.stripItem[strip];
  const inverse = density < FAINT_DENSITY ? 0 : 1 / density;
  model.inverseDensity[item] = inverse;
  const claim = model.claim;
  for (let row = 0; row < rowCount; row++) {
    claim[hypotheses[row]] = toFactor(inverse * PRODUCT_SCALE * mass[hypotheses[row]]);
  }
  scatterColumns(model, tiles, strip, <f32>(inverse * PRODUCT_SCALE));

  const scalars = model.scalars;
  const unscale = inverse * (1 / FACTOR_SCALE);
  scalars.contextMoment += unscale * scalars.contextUnit * f32x4.extract_lane(moments, 2);
  scalars.senseMoment += unscale * scalars.senseUnit * f32x4.extract_lane(moments, 3);
  if (inverse == 0) settleFaintItem(model, item);
}

/** Finds every A and Z, the moments, and the part of B that comes from earlier strips. */
export function sumDensities(model: Model, tiles: Tiles): void {
  const hypothesisCount = model.firstHypothesis[model.itemCount];
  memory.fill(model.sums.address(0), 0, (hypothesisCount + 1) * VECTOR_BYTES);
  memory.fill(model.responsibility.address(0), 0, hypothesisCount * 8);
  model.scalars.contextMoment = 0;
  model.scalars.senseMoment = 0;
  model.scalars.faintLogDensity = 0;
  for (let strip = 0; strip < tiles.stripCount; strip++) sumStrip(model, tiles, strip);
}
