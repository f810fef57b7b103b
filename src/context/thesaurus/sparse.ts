/** Entries in groups: those of group `g` are `order[starts[g]]` up to `order[starts[g + 1]]`. */
export interface Grouping {
  starts: Uint32Array;
  order: Uint32Array;
}

/** A stable counting sort of `entries` by each one's group. Without `entries`, of all of them in order. */
export function groupBy(groupOf: Uint32Array, groups: number, entries?: Uint32Array): Grouping {
  const order = new Uint32Array((entries ?? groupOf).length);
  const starts = new Uint32Array(groups + 1);
  for (let i = 0; i < order.length; i++) starts[groupOf[entries ? entries[i] : i] + 1]++;
  for (let group = 0; group < groups; group++) starts[group + 1] += starts[group];
  const next = starts.slice();
  for (let i = 0; i < order.length; i++) {
    const entry = entries ? entries[i] : i;
    order[next[groupOf[entry]]++] = entry;
  }
  return { starts, order };
}

/** The values at the places that `order` lists. */
export function picked<Values extends Uint32Array | Float32Array>(
  values: Values,
  order: Uint32Array,
): Values {
  const result = values.slice(0, order.length) as Values;
  for (let i = 0; i < order.length; i++) result[i] = values[order[i]];
  return result;
}
