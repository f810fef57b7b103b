import type { Block } from "../arena.js";
import type { Model } from "./model.js";
import type { VectorTable } from "./vector-table.js";

/** To sort the columns walks a bit for every sense, which pays only up to so many senses a column. */
const SENSES_PER_SORTED_COLUMN = 512;

/** Writes the distances from a sense to the first `count` columns, from `out[start]` on. NaN marks a bad value. */
export type RowReader = (
  sense: number,
  columns: Int32Array,
  count: number,
  out: Float32Array,
  start: number,
) => void;

/** Fills a model's sense distances, an item at a time. Mirrors `SenseTable` in assembly/solver/senses.ts. */
export class SenseTable {
  readonly #pointer: number;
  readonly #model: Model;
  readonly #senseOf: Int32Array;
  readonly #senseCount: number;
  readonly #columns: Block<Int32Array>;
  readonly #distances: Block<Float32Array>;

  /** `senseOf` gives each hypothesis a number under `senseCount`. */
  constructor(model: Model, senseOf: Int32Array, senseCount: number) {
    const { arena } = model.workspace;
    const padded = arena.allocate(Int32Array, senseOf.length + 1);
    padded.view().set(senseOf);
    this.#model = model;
    this.#senseOf = senseOf;
    this.#senseCount = senseCount;
    this.#columns = arena.allocate(Int32Array, senseCount + 3);
    // Rounding up adds at most one row and three columns.
    this.#distances = arena.allocate(Float32Array, model.links.mostPairs + 4 * (senseOf.length + 1));
    this.#pointer = arena.record({
      senseOf: padded,
      columnOf: arena.allocate(Int32Array, senseCount),
      marks: arena.allocate(Uint32Array, Math.ceil(senseCount / 32)),
      columns: this.#columns,
      distances: this.#distances,
    });
  }

  fillFromVectors(item: number, vectors: VectorTable): void {
    const { pointer: model, workspace } = this.#model;
    const count = workspace.kernels.listSenses(model, this.#pointer, item, item + 1);
    workspace.kernels.measureSenses(model, this.#pointer, vectors.pointer, item, count);
    workspace.kernels.storeSenses(model, this.#pointer, item, count);
  }

  /**
   * Reads every distance, given the items in order, and in both directions unless they are known to agree. If one is bad
   * or differs from its mirror image, it returns the item's hypothesis and the other sense.
   */
  fillByRows(
    item: number,
    read: RowReader,
    agree: boolean,
  ): { hypothesis: number; sense: number } | undefined {
    const { pointer: model, workspace, items } = this.#model;
    const { kernels } = workspace;
    const count = kernels.listSenses(model, this.#pointer, item, agree ? item + 1 : 0);
    if (this.#senseCount <= count * SENSES_PER_SORTED_COLUMN) kernels.sortSenses(this.#pointer, count);
    const columns = this.#columns.view();
    const distances = this.#distances.view();
    const width = 4 * Math.ceil(count / 4);
    const first = items.firstHypothesis[item];
    for (let own = first; own < items.firstHypothesis[item + 1]; own++) {
      read(this.#senseOf[own], columns, count, distances, (own - first) * width);
    }
    kernels.storeSenses(model, this.#pointer, item, count);
    const bad = agree ? -1 : kernels.findAsymmetry(model, this.#pointer, item, count);
    return bad < 0 ? undefined : { hypothesis: first + Math.floor(bad / width), sense: columns[bad % width] };
  }
}
