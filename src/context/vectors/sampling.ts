/** The kernel takes a chance as a 32-bit threshold. */
function threshold(chance: number): number {
  return Math.floor(Math.min(1, chance) * 0xffffffff);
}

/** The chance that each word survives subsampling, by the formula of word2vec's code. A `sample` of 0 keeps all. */
export function keepChances(counts: readonly number[], sample: number): Uint32Array {
  const common = sample * counts.reduce((sum, count) => sum + count, 0);
  return Uint32Array.from(counts, (count) =>
    threshold(sample > 0 ? Math.sqrt(common / count) + common / count : 1),
  );
}

/**
 * The noise distribution, counts to the power 3/4, as Walker's alias table: pick a word evenly, then keep it
 * with the first number's chance, or else take the word that the second names.
 */
export function noiseTable(counts: readonly number[]): Uint32Array {
  const powers = counts.map((count) => Math.sqrt(count * Math.sqrt(count)));
  const mean = powers.reduce((sum, power) => sum + power, 0) / counts.length;
  const shares = powers.map((power) => power / mean);
  const table = new Uint32Array(2 * counts.length);
  const under: number[] = [];
  const over: number[] = [];
  shares.forEach((share, word) => {
    table[2 * word + 1] = word;
    (share < 1 ? under : over).push(word);
  });
  for (const word of under) {
    const donor = over.at(-1);
    if (donor === undefined) break;
    table.set([threshold(shares[word]), donor], 2 * word);
    shares[donor] -= 1 - shares[word];
    if (shares[donor] < 1) under.push(...over.splice(-1));
  }
  return table;
}
