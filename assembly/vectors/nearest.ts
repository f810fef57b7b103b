import { dot } from "./rows";

/** Writes the dot product of `query` with each of `count` rows. */
export function rowProducts(rows: usize, count: usize, rowBytes: usize, query: usize, products: usize): void {
  for (let row: usize = 0; row < count; row++) {
    store<f32>(products + 4 * row, dot(rows + row * rowBytes, query, rowBytes));
  }
}
