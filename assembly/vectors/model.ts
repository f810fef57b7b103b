/** A skip-gram model and its working space. src/wasm/skip-gram.ts writes these fields in this order. */
@unmanaged
export class Model {
  words: u32;
  rowBytes: u32;
  window: u32;
  /** Noise words for each pair. 0 turns negative sampling off. */
  negative: u32;
  /** Rows: each word's vector, v in the paper. */
  inputs: usize;
  /** Rows: v' of each word, for negative sampling. */
  outputs: usize;
  /** Rows: v' of each inner node of the Huffman tree, for hierarchical softmax. */
  nodes: usize;
  /** u32 for each word: the chance that subsampling keeps it, out of 2^32. */
  keep: usize;
  /** Two u32 for each word: the noise distribution as an alias table, of a chance out of 2^32 and another word. */
  noise: usize;
  /** u32 for each word, and one more: where its path begins in `paths`. */
  pathStarts: usize;
  /** u32 for each step of a path: twice the node, plus the branch that is taken. */
  paths: usize;
  /** u32 and f32 for each target of the current pair: the address of its row, and its label. */
  targets: usize;
  labels: usize;
  /** f32 for each target: the learning rate times its error. */
  steps: usize;
  /** A row: what the current pair adds to its input vector. */
  change: usize;
  /** A row of zeros, which fills up a group of targets. */
  blank: usize;
  /** u32: the state of the random numbers. */
  random: usize;
}
