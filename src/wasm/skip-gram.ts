import { instantiate } from "./load.js";
import { paddedLength } from "./rows.js";

interface Kernels {
  skipGramSentence(model: number, sentence: number, length: number, rate: number): void;
}

/** Longer sentences are cut into pieces of this many words, as in word2vec. */
export const MAX_SENTENCE = 1000;
/** Beside the noise words: the word, the longest Huffman path that exact counts allow, and a last whole vector. */
const OTHER_TARGETS = 96;

/** What the kernel needs besides the weights. assembly/vectors/model.ts describes each field. */
export interface SkipGramPlan {
  words: number;
  dimensions: number;
  window: number;
  negative: number;
  hierarchical: boolean;
  keep: Uint32Array;
  noise: Uint32Array;
  pathStarts: Uint32Array;
  paths: Uint32Array;
}

export interface SkipGramKernel {
  /** All rows, laid out as `weightLayout` says. */
  readonly weights: Float32Array;
  seed(state: number): void;
  /** Learns from at most `MAX_SENTENCE` words, each a row of the vocabulary. */
  learn(sentence: Int32Array, rate: number): void;
}

/** The weights are rows of `stride` floats: the word vectors, then the output rows of each objective in use. */
export function weightLayout(
  plan: Pick<SkipGramPlan, "words" | "dimensions" | "negative" | "hierarchical">,
): {
  rows: number;
  stride: number;
} {
  const matrices = 1 + Number(plan.negative > 0) + Number(plan.hierarchical);
  return { rows: plan.words * matrices, stride: paddedLength(plan.dimensions) };
}

export function createSkipGramKernel(module: WebAssembly.Module, plan: SkipGramPlan): SkipGramKernel {
  const { kernels, arena } = instantiate<Kernels>(module);
  const { words, window, negative } = plan;
  const { rows, stride } = weightLayout(plan);
  const rowBytes = stride * Float32Array.BYTES_PER_ELEMENT;
  const weights = arena.allocate(Float32Array, rows * stride);
  const sentence = arena.allocate(Int32Array, MAX_SENTENCE);
  const random = arena.allocate(Uint32Array, 1);
  const model = arena.record({
    words,
    rowBytes,
    window,
    negative,
    inputs: weights,
    outputs: weights.pointer + words * rowBytes,
    nodes: weights.pointer + (rows - words) * rowBytes,
    keep: arena.copy(Uint32Array, plan.keep),
    noise: arena.copy(Uint32Array, plan.noise),
    pathStarts: arena.copy(Uint32Array, plan.pathStarts),
    paths: arena.copy(Uint32Array, plan.paths),
    targets: arena.allocate(Uint32Array, negative + OTHER_TARGETS),
    labels: arena.allocate(Float32Array, negative + OTHER_TARGETS),
    steps: arena.allocate(Float32Array, negative + OTHER_TARGETS),
    change: arena.allocate(Float32Array, stride),
    blank: arena.allocate(Float32Array, stride),
    random,
  });
  return {
    weights: weights.view(),
    seed: (state) => random.view().set([state]),
    learn(words: Int32Array, rate: number): void {
      sentence.view().set(words);
      kernels.skipGramSentence(model, sentence.pointer, words.length, rate);
    },
  };
}
