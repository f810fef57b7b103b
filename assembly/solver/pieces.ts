// A pass over the tiles, a piece at a time. Any thread may work on any piece, since that touches only the piece and its
// slot. One thread then finishes the pieces in order, so the number of threads changes no bit.

import { finishDensities, multiplyStrip } from "./densities";
import { correctKernel, evaluateKernel } from "./kernel";
import { columnScratch, Model, rowScratch, Tiles } from "./model";
import { finishResponsibilities, multiplyByRelativeMasses } from "./responsibilities";
import { packStrip } from "./tiles";

/** The steps of a pass, as bits. They mirror `Step` in src/wasm/solver/tiles.ts. */
const PACK = 1;
const EVALUATE_CONTEXT = 2;
const EVALUATE_SENSE = 4;
const DENSITIES = 8;
const RESPONSIBILITIES = 16;

/** Equation (5) for the strips from `first` to `end`, but for the sense's correction, which `multiplyStrip` makes. */
function updateKernel(model: Model, tiles: Tiles, steps: i32, first: i32, end: i32): void {
  const scalars = model.scalars;
  const column = tiles.firstColumn[first];
  const columnCount = tiles.firstColumn[end] - column;
  const squares = tiles.contextSquare.address(column);
  const kernel = tiles.contextKernel.address(column);
  if (steps & EVALUATE_CONTEXT)
    evaluateKernel(squares, kernel, columnCount, scalars.contextRate * scalars.contextUnit);
  else correctKernel(squares, kernel, columnCount, <f32>scalars.contextRateChange);
  if (!(steps & EVALUATE_SENSE)) return;
  const cell = tiles.firstCell[first];
  const rate = scalars.senseRate * scalars.senseUnit;
  evaluateKernel(
    tiles.senseSquare.address(cell),
    tiles.senseKernel.address(cell),
    tiles.firstCell[end] - cell,
    rate,
  );
}

export function workOnPiece(model: Model, tiles: Tiles, steps: i32, piece: i32, slot: i32): void {
  const first = tiles.firstStrip[piece];
  const end = tiles.firstStrip[piece + 1];
  for (let strip = first; strip < end && steps & PACK; strip++)
    packStrip(
      model,
      tiles,
      strip,
      rowScratch(tiles, piece, slot, strip),
      columnScratch(tiles, piece, slot, strip),
    );
  if (steps & DENSITIES) updateKernel(model, tiles, steps, first, end);
  for (let strip = first; strip < end; strip++) {
    const rows = rowScratch(tiles, piece, slot, strip);
    if (steps & RESPONSIBILITIES) multiplyByRelativeMasses(model, tiles, strip, rows);
    else multiplyStrip(model, tiles, strip, rows, columnScratch(tiles, piece, slot, strip));
  }
}

export function finishPiece(model: Model, tiles: Tiles, steps: i32, piece: i32, slot: i32): void {
  for (let strip = tiles.firstStrip[piece]; strip < tiles.firstStrip[piece + 1]; strip++) {
    const rows = rowScratch(tiles, piece, slot, strip);
    if (steps & RESPONSIBILITIES) finishResponsibilities(model, tiles, strip, rows);
    else finishDensities(model, tiles, strip, rows, columnScratch(tiles, piece, slot, strip));
  }
}
