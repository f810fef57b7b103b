/** Each word's way to the root of the tree: `paths[pathStarts[word]]` on, each twice a node plus the branch. */
export interface HuffmanPaths {
  pathStarts: Uint32Array;
  paths: Uint32Array;
}

/** The tree of hierarchical softmax, for counts in falling order. Its inner nodes are numbered from 0. */
export function huffmanPaths(counts: readonly number[]): HuffmanPaths {
  const words = counts.length;
  // Words first, then inner nodes. Those are made in rising order of weight, so no heap is needed.
  const weights = [...counts];
  const stepUp = new Uint32Array(2 * words - 1);
  let nextWord = words - 1;
  let nextNode = words;
  for (let node = 0; node < words - 1; node++) {
    let weight = 0;
    for (const branch of [0, 1]) {
      const takesWord =
        nextWord >= 0 && (nextNode === weights.length || weights[nextWord] <= weights[nextNode]);
      const child = takesWord ? nextWord-- : nextNode++;
      stepUp[child] = 2 * node + branch;
      weight += weights[child];
    }
    weights.push(weight);
  }

  const root = weights.length - 1;
  const parentOf = (child: number): number => words + (stepUp[child] >> 1);
  const depths = new Uint8Array(weights.length);
  for (let child = root - 1; child >= 0; child--) depths[child] = depths[parentOf(child)] + 1;
  const pathStarts = new Uint32Array(words + 1);
  for (let word = 0; word < words; word++) pathStarts[word + 1] = pathStarts[word] + depths[word];

  const paths = new Uint32Array(pathStarts[words]);
  let at = 0;
  for (let word = 0; word < words; word++) {
    for (let child = word; child !== root; child = parentOf(child)) paths[at++] = stepUp[child];
  }
  return { pathStarts, paths };
}
