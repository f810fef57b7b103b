import type { Links } from "./model.js";

/** `TILE_WIDTH` in assembly/solver/model.ts, where the layout is drawn. */
const TILE_WIDTH = 8;

/** The fields of `Tiles` that say where everything goes. */
export interface Strips {
  stripItem: Int32Array;
  firstRow: Int32Array;
  firstColumn: Int32Array;
  firstCell: Int32Array;
  itemStrip: Int32Array;
  rowHypothesis: Int32Array;
}

/** The strips in runs, and the most rows and columns that one run has. */
export interface Pieces {
  firstStrip: number[];
  mostRows: number;
  mostColumns: number;
}

function countRows(firstHypothesis: Int32Array, chosen: Uint8Array): Int32Array {
  const rowCounts = new Int32Array(firstHypothesis.length - 1);
  for (let item = 0; item < rowCounts.length; item++) {
    for (let at = firstHypothesis[item]; at < firstHypothesis[item + 1]; at++) rowCounts[item] += chosen[at];
  }
  return rowCounts;
}

/**
 * The items that have rows, tallest first. A link then belongs to its taller item, which makes the fewest
 * columns to gather and scatter, and the row loop keeps its length from one strip to the next.
 */
function tallestFirst(rowCounts: Int32Array): Int32Array {
  let mostRows = 0;
  for (const count of rowCounts) mostRows = Math.max(mostRows, count);
  const next = new Int32Array(mostRows + 1);
  for (const count of rowCounts) if (count > 0) next[count - 1]++;
  for (let count = mostRows - 1; count >= 0; count--) next[count] += next[count + 1];
  const order = new Int32Array(next[0]);
  for (let item = 0; item < rowCounts.length; item++) {
    if (rowCounts[item] > 0) order[next[rowCounts[item]]++] = item;
  }
  return order;
}

/** Lays out a strip for each item that has a chosen hypothesis. */
export function layOutStrips(firstHypothesis: Int32Array, links: Links, chosen: Uint8Array): Strips {
  const rowCounts = countRows(firstHypothesis, chosen);
  const stripItem = tallestFirst(rowCounts);
  const stripCount = stripItem.length;
  const itemStrip = new Int32Array(rowCounts.length).fill(-1);
  const firstRow = new Int32Array(stripCount + 1);
  for (let strip = 0; strip < stripCount; strip++) {
    itemStrip[stripItem[strip]] = strip;
    firstRow[strip + 1] = firstRow[strip] + rowCounts[stripItem[strip]];
  }

  const firstColumn = new Int32Array(stripCount + 1);
  const firstCell = new Int32Array(stripCount + 1);
  const rowHypothesis = new Int32Array(firstRow[stripCount]);
  for (let strip = 0, row = 0; strip < stripCount; strip++) {
    const item = stripItem[strip];
    for (let at = firstHypothesis[item]; at < firstHypothesis[item + 1]; at++) {
      if (chosen[at]) rowHypothesis[row++] = at;
    }
    let columns = 0;
    for (let link = links.firstLink[item]; link < links.firstLink[item + 1]; link++) {
      const other = links.item[link];
      // The mask is all ones for a later strip: a branch here could not be predicted.
      columns += rowCounts[other] & ((strip - itemStrip[other]) >> 31);
    }
    columns = TILE_WIDTH * Math.ceil(columns / TILE_WIDTH);
    firstColumn[strip + 1] = firstColumn[strip] + columns;
    firstCell[strip + 1] = firstCell[strip] + columns * rowCounts[item];
  }
  return { stripItem, firstRow, firstColumn, firstCell, itemStrip, rowHypothesis };
}

/** A piece ends once it has so many cells and rows. */
export function cutIntoPieces({ firstRow, firstColumn, firstCell }: Strips, size: number): Pieces {
  const firstStrip = [0];
  let [mostRows, mostColumns] = [0, 0];
  for (let first = 0, end = 1; end < firstRow.length; end++) {
    const rows = firstRow[end] - firstRow[first];
    if (rows + firstCell[end] - firstCell[first] < size && end < firstRow.length - 1) continue;
    mostRows = Math.max(mostRows, rows);
    mostColumns = Math.max(mostColumns, firstColumn[end] - firstColumn[first]);
    firstStrip.push((first = end));
  }
  return { firstStrip, mostRows, mostColumns };
}
