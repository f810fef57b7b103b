import type { Block } from "../arena.js";
import type { Workspace } from "./workspace.js";

/** Vectors in WebAssembly memory, as 32-bit floats. Mirrors `Vectors` in assembly/solver/vectors.ts. */
export class VectorTable {
  readonly pointer: number;
  readonly count: number;
  /** Numbers from one vector to the next. */
  readonly stride: number;
  readonly #workspace: Workspace;
  readonly #incoming: Block<Float64Array>;

  /** Vectors are stored relative to `centre`, whose length is their number of dimensions. */
  constructor(workspace: Workspace, count: number, centre: ArrayLike<number>) {
    const { arena } = workspace;
    this.#workspace = workspace;
    this.count = count;
    this.stride = 4 * Math.ceil(centre.length / 4);
    this.#incoming = arena.allocate(Float64Array, this.stride);
    const paddedCentre = arena.allocate(Float64Array, this.stride);
    paddedCentre.view().set(centre);
    this.pointer = arena.record({
      values: arena.allocate(Float32Array, count * this.stride),
      stride: this.stride * Float32Array.BYTES_PER_ELEMENT,
      incoming: this.#incoming,
      centre: paddedCentre,
    });
  }

  /** Takes a vector in, and returns its distance from the centre. */
  take(vector: ArrayLike<number>): number {
    this.#incoming.view().set(vector);
    return Math.sqrt(this.#workspace.kernels.measureIncoming(this.pointer));
  }

  /** Stores the vector that was taken last, times `scale`. */
  store(index: number, scale: number): void {
    this.#workspace.kernels.storeIncoming(this.pointer, index, scale);
  }
}
