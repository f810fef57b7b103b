// A small network's layers, and the products of its output with labels' vectors.

import embedded from "#wasm/head";
import type { Block } from "./arena.js";
import { type Instance, instantiate, moduleLoader } from "./load.js";
import {
  type MatrixKernels,
  PackedMatrix,
  paddedWidth,
  type QuantisedMatrix,
  QuantisedRows,
} from "./matrix.js";

export const loadHeadModule = moduleLoader(embedded);

interface Kernels extends MatrixKernels {
  widenBytes(bytes: number, floats: number, count: number): void;
  rectify(floats: number, count: number): void;
  scoreLabels(labels: number, queries: number, first: number, count: number, step: number): void;
}

export interface HeadWeights {
  layers: (QuantisedMatrix & { biases: Float32Array })[];
  /** By label: 1 if it has a vector. Those vectors lie end to end, in units of `step`. */
  known: Uint8Array;
  vectors: Int8Array;
  step: number;
}

/** Lists of labels, end to end: one for each input. */
export interface Candidates {
  /** By input, with an end mark. */
  firstCandidate: Int32Array;
  labels: Int32Array;
}

const BATCH = 64;

export class Head {
  readonly #instance: Instance<Kernels>;
  readonly #layers: { matrix: PackedMatrix; rows: QuantisedRows; outputs: Block<Float32Array> }[];
  readonly #inputWidth: number;
  readonly #floats: Block<Float32Array>;
  readonly #bytes: Block<Int8Array>;
  readonly #width: number;
  readonly #vectors: Block<Int8Array>;
  /** By label, where its vector starts. One of zeros comes first, for the labels that have none. */
  readonly #starts: Int32Array;
  readonly #step: number;

  constructor(module: WebAssembly.Module, { layers, known, vectors, step }: HeadWeights) {
    const instance = (this.#instance = instantiate<Kernels>(module));
    const { arena } = instance;
    this.#layers = layers.map((layer) => {
      const matrix = new PackedMatrix(instance, layer, layer.biases);
      const outputs = arena.allocate(Float32Array, BATCH * paddedWidth(matrix.outputs));
      return { matrix, rows: new QuantisedRows(instance, BATCH, matrix.inputs), outputs };
    });
    this.#inputWidth = this.#layers[0].matrix.inputs;
    this.#floats = arena.allocate(Float32Array, BATCH * paddedWidth(this.#inputWidth));
    this.#bytes = arena.allocate(Int8Array, BATCH * paddedWidth(this.#inputWidth));
    const width = (this.#width = this.#layers[layers.length - 1].matrix.outputs);
    this.#vectors = arena.allocate(Int8Array, width + vectors.length);
    this.#vectors.view().set(vectors, width);
    const starts = (this.#starts = new Int32Array(known.length));
    for (let label = 0, last = 0; label < known.length; label++)
      if (known[label]) starts[label] = last += width;
    this.#step = step;
  }

  /** The score of each candidate, which is 0 if its label has no vector. `write` fills in the whole of an input. */
  score(candidates: Candidates, write: (at: number, input: Float32Array) => void): Float32Array {
    return this.#scoreBatches(candidates, (first, count) => this.#fill(this.#floats, first, count, write));
  }

  /** The same for inputs that are whole numbers. */
  scoreBytes(candidates: Candidates, write: (at: number, input: Int8Array) => void): Float32Array {
    return this.#scoreBatches(candidates, (first, count) => {
      this.#fill(this.#bytes, first, count, write);
      const length = count * paddedWidth(this.#inputWidth);
      this.#instance.kernels.widenBytes(this.#bytes.pointer, this.#floats.pointer, length);
    });
  }

  #fill<Input extends Float32Array | Int8Array>(
    block: Block<Input>,
    first: number,
    count: number,
    write: (at: number, input: Input) => void,
  ): void {
    const [inputs, width] = [block.view(), this.#inputWidth];
    for (let row = 0, start = 0; row < count; row++, start += paddedWidth(width))
      write(first + row, inputs.subarray(start, start + width) as Input);
  }

  #scoreBatches(
    { firstCandidate, labels }: Candidates,
    fill: (first: number, count: number) => void,
  ): Float32Array {
    const { kernels } = this.#instance;
    const arena = this.#instance.arena.spare();
    const known = this.#starts;
    const scores = arena.reserve(Float32Array, labels.length);
    const record = arena.record({
      width: this.#width,
      vectors: this.#vectors,
      firstCandidate: arena.copy(Int32Array, firstCandidate),
      starts: arena.copy(
        Int32Array,
        labels.map((label) => (label < known.length ? known[label] : 0)),
      ),
      scores,
    });
    for (let first = 0; first < firstCandidate.length - 1; first += BATCH) {
      const count = Math.min(BATCH, firstCandidate.length - 1 - first);
      fill(first, count);
      let values = this.#floats;
      for (const { matrix, rows, outputs } of this.#layers) {
        if (values !== this.#floats) kernels.rectify(values.pointer, count * paddedWidth(matrix.inputs));
        rows.quantise(values, count);
        matrix.multiply(rows, count, (values = outputs));
      }
      kernels.scoreLabels(record, values.pointer, first, count, this.#step);
    }
    return scores.view().slice();
  }
}
