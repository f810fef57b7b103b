// The product of two matrices of floats, which is nearly all the work of training a head.

import { Lanes } from "../lanes";

/** `sum += left * right`. `right` and `sum` lie row by row; `left` has strides, so it may be read transposed. */
@unmanaged
export class Product {
  left: usize;
  leftRowBytes: usize;
  leftStepBytes: usize;
  right: usize;
  sum: usize;
  /** Even. */
  rows: usize;
  steps: usize;
  /** A multiple of 64. */
  rowBytes: usize;
}

/** Works on tiles of 2 rows by 16 columns, whose eight sums stay in registers. */
export function addProduct(product: Product): void {
  const rowBytes = product.rowBytes;
  const leftRowBytes = product.leftRowBytes;
  const leftStepBytes = product.leftStepBytes;
  for (let column: usize = 0; column < rowBytes; column += 64) {
    const end = product.right + column + product.steps * rowBytes;
    for (let row: usize = 0; row < product.rows; row += 2) {
      const upper = product.sum + row * rowBytes + column;
      const lower = upper + rowBytes;
      let upper0 = v128.load(upper, 0);
      let upper1 = v128.load(upper, 16);
      let upper2 = v128.load(upper, 32);
      let upper3 = v128.load(upper, 48);
      let lower0 = v128.load(lower, 0);
      let lower1 = v128.load(lower, 16);
      let lower2 = v128.load(lower, 32);
      let lower3 = v128.load(lower, 48);
      let left = product.left + row * leftRowBytes;
      for (let right = product.right + column; right < end; right += rowBytes, left += leftStepBytes) {
        const above = v128.load32_splat(left);
        const below = v128.load32_splat(left + leftRowBytes);
        let part = v128.load(right, 0);
        upper0 = Lanes.addProduct(upper0, above, part);
        lower0 = Lanes.addProduct(lower0, below, part);
        part = v128.load(right, 16);
        upper1 = Lanes.addProduct(upper1, above, part);
        lower1 = Lanes.addProduct(lower1, below, part);
        part = v128.load(right, 32);
        upper2 = Lanes.addProduct(upper2, above, part);
        lower2 = Lanes.addProduct(lower2, below, part);
        part = v128.load(right, 48);
        upper3 = Lanes.addProduct(upper3, above, part);
        lower3 = Lanes.addProduct(lower3, below, part);
      }
      v128.store(upper, upper0, 0);
      v128.store(upper, upper1, 16);
      v128.store(upper, upper2, 32);
      v128.store(upper, upper3, 48);
      v128.store(lower, lower0, 0);
      v128.store(lower, lower1, 16);
      v128.store(lower, lower2, 32);
      v128.store(lower, lower3, 48);
    }
  }
}
