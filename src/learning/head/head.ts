// A trained head. Its layers map a word in context to a query, and a label's score is that query's product with the
// label's vector. The labels are synsets, or word classes.

import type { Sections } from "../../packs/pack.js";
import { Head } from "../../wasm/head.js";

export const HEAD_FORMAT = {
  kind: "head",
  version: 1,
  sections: {
    /** The layers, end to end: for each output, its row of weights, their scale and its bias. */
    weights: Int8Array,
    scales: Float32Array,
    biases: Float32Array,
    /** By label: 1 if it has a vector. */
    known: Uint8Array,
    vectors: Int8Array,
  },
};

export interface HeadMeta {
  /** Of the input, of each hidden layer, and of the query. */
  widths: number[];
  /** What a 1 in `vectors` stands for. */
  step: number;
}

export interface HeadPack<Meta = unknown> {
  meta: HeadMeta & Meta;
  sections: Sections<typeof HEAD_FORMAT.sections>;
}

export function openHead(module: WebAssembly.Module, { meta: { widths, step }, sections }: HeadPack): Head {
  let [firstWeight, firstOutput] = [0, 0];
  const layers = widths.slice(1).map((outputs, at) => {
    const values = sections.weights.subarray(firstWeight, (firstWeight += widths[at] * outputs));
    const range = [firstOutput, (firstOutput += outputs)];
    return { values, scales: sections.scales.subarray(...range), biases: sections.biases.subarray(...range) };
  });
  return new Head(module, { layers, known: sections.known, vectors: sections.vectors, step });
}
