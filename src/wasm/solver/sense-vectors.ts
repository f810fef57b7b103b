import type { Model } from "./model.js";
import type { VectorTable } from "./vector-table.js";

/** Vectors, and how their squared distances become distances. */
export interface ScaledVectors {
  table: VectorTable;
  /** A distance is `scale` times the root of the square, or for cosine times the square itself. */
  scale: number;
  cosine: boolean;
}

/**
 * Prepares to fill a model's sense distances from vectors, and returns the function that does so for the links
 * from one item to later items. `vectorOf` is by hypothesis.
 */
export function senseMeasurer(
  model: Model,
  vectors: ScaledVectors,
  vectorOf: Int32Array,
): (item: number) => void {
  const { arena, kernels } = model.workspace;
  const padded = arena.allocate(Int32Array, vectorOf.length + 1);
  padded.view().set(vectorOf);
  // Mirrors `SenseVectors` in assembly/solver/sense-vectors.ts.
  const senses = arena.record({
    vectors: vectors.table.pointer,
    vectorOf: padded,
    columnOf: arena.allocate(Int32Array, vectors.table.count),
    columns: arena.allocate(Int32Array, vectors.table.count + 3),
    // Rounding up can double the rows and quadruple the columns.
    distances: arena.allocate(Float32Array, 8 * model.links.mostPairs),
  });
  return (item) => kernels.measureSenses(model.pointer, senses, item, vectors.scale, vectors.cosine);
}
