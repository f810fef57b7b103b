import type { Block } from "../arena.js";
import type { VectorTable } from "./vector-table.js";
import type { Workspace } from "./workspace.js";

/** Items measured against all earlier ones in one call. Their vectors stay in the first-level cache. */
const BATCH_ITEMS = 16;

/** Each item's nearest items, in no order but that the farthest is first. An unused slot is infinitely far. */
export interface Nearest {
  /** By item, with an end mark. */
  firstSlot: Int32Array;
  distance: Float64Array;
  neighbour: Int32Array;
}

/** Collects each item's nearest items from other groups. Mirrors `Heaps` in assembly/solver/heaps.ts. */
export class Heaps {
  readonly pointer: number;
  readonly #workspace: Workspace;
  readonly #firstSlot: Int32Array;
  readonly #distance: Block<Float64Array>;
  readonly #neighbour: Block<Int32Array>;
  readonly #row: Block<Float64Array>;

  /** Every item that is offered a neighbour must have a slot. */
  constructor(workspace: Workspace, firstSlot: Int32Array, group: Int32Array) {
    const { arena } = workspace;
    this.#workspace = workspace;
    this.#firstSlot = firstSlot;
    this.#row = arena.allocate(Float64Array, group.length);
    this.#distance = arena.allocate(Float64Array, firstSlot[group.length]);
    this.#neighbour = arena.allocate(Int32Array, firstSlot[group.length]);
    const bound = arena.allocate(Float64Array, group.length);
    this.pointer = arena.record({
      firstSlot: arena.copy(Int32Array, firstSlot),
      group: arena.copy(Int32Array, group),
      bound,
      distance: this.#distance,
      neighbour: this.#neighbour,
    });
    bound.view().fill(Infinity);
    this.#distance.view().fill(Infinity);
  }

  /** Each pair must be offered only once, by whichever method. */
  offerPair(item: number, other: number, distance: number): void {
    this.#workspace.kernels.offerPair(this.pointer, item, other, distance);
  }

  /** Offers an item to every earlier one, at the distances that `read` writes by item. */
  offerRow(item: number, read: (item: number, distances: Float64Array) => void): void {
    read(item, this.#row.view());
    this.#workspace.kernels.offerRow(this.pointer, item, this.#row.pointer, 0, item);
  }

  /** Offers every pair of vectors at its squared distance, and yields now and then. */
  *offerAllVectors(vectors: VectorTable): Generator<void> {
    const { arena, kernels } = this.#workspace;
    const { count } = vectors;
    const indices = arena.allocate(Int32Array, count + 3);
    const squares = arena.allocate(Float32Array, BATCH_ITEMS * (count + 3));
    const view = indices.view();
    for (let item = 0; item < count; item++) view[item] = item;
    for (let first = 0; first < count; first += BATCH_ITEMS) {
      const end = Math.min(first + BATCH_ITEMS, count);
      kernels.offerVectors(this.pointer, vectors.pointer, indices.pointer, first, end, squares.pointer);
      yield;
    }
  }

  /** Views, which last until the workspace next allocates. */
  nearest(): Nearest {
    return { firstSlot: this.#firstSlot, distance: this.#distance.view(), neighbour: this.#neighbour.view() };
  }
}
