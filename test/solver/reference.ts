// Equations (1) and (8) to (12) of the paper, word for word, in doubles. Terms are kept as logarithms, so that
// none underflows.

import type { Bandwidth, Item } from "sensefield/solver";

export interface PlainProblem {
  items: Item[];
  contextDistance: (number | null)[][];
  senseDistance: (number | null)[][];
}

export interface PlainOptions {
  neighbours: number;
  maxIterations: number;
  bandwidth?: Bandwidth;
  fixedBandwidth?: boolean;
  priorStrength?: number;
}

const sum = (values: number[]) => values.reduce((total, value) => total + value, 0);
const normalised = (values: number[], total = sum(values)) => values.map((value) => value / total);
const rootMeanSquare = (values: number[]) =>
  Math.sqrt(sum(values.map((value) => value ** 2)) / values.length);

export function solveByTheBook(
  { items, contextDistance, senseDistance }: PlainProblem,
  options: PlainOptions,
) {
  const { neighbours, maxIterations, fixedBandwidth, priorStrength = 0 } = options;
  const all = items.map((_, a) => a);
  const ids = items.map((item) => Array.from(item.candidates));
  const w = items.map((item) => item.weight ?? 1);
  const prior = items.map((item, a) => normalised(Array.from(item.prior ?? ids[a].map(() => 1))));
  const dx = (a: number, b: number) => contextDistance[a][b] ?? Infinity;
  const others = all.map((a) =>
    all.filter((b) => b !== a && (items[a].group === undefined || items[a].group !== items[b].group)),
  );
  const nearest = all.map((a) =>
    others[a]
      .filter((b) => dx(a, b) < Infinity)
      .sort((b, c) => dx(a, b) - dx(a, c) || b - c)
      .slice(0, neighbours),
  );
  const linked = all.map((a) => all.filter((b) => nearest[a].includes(b) || nearest[b].includes(a)));
  const pairs = all.map((a) =>
    linked[a]
      .flatMap((b) =>
        ids[a].flatMap((s, j) => ids[b].map((t, l) => ({ b, j, l, ds: senseDistance[s][t] ?? Infinity }))),
      )
      .filter(({ ds }) => ds < Infinity),
  );

  let pi = prior;
  let h = options.bandwidth ?? {
    context: rootMeanSquare(all.flatMap((a) => linked[a].map((b) => dx(a, b)))),
    sense: rootMeanSquare(pairs.flat().map(({ ds }) => ds)),
  };
  for (let update = 0; ; update++) {
    const counts = prior.map((row) => row.map((value) => priorStrength * value));
    const support = all.map(() => ids.map((row) => row.map(() => 0)));
    const moments = { total: 0, context: 0, sense: 0 };
    let logLikelihood = 0;
    for (const a of all) {
      // (12) and (5)
      const logQ = pairs[a].map(
        ({ b, j, l, ds }) =>
          Math.log(pi[a][j]) +
          Math.log(w[b] * pi[b][l]) -
          dx(a, b) ** 2 / (2 * h.context ** 2) -
          ds ** 2 / (2 * h.sense ** 2),
      );
      const top = Math.max(...logQ);
      if (top === -Infinity) {
        counts[a] = pi[a];
        continue;
      }
      const q = logQ.map((value) => Math.exp(value - top));
      // (1)
      const outside = sum(others[a].map((b) => w[b]));
      logLikelihood += w[a] * (top + Math.log(sum(q) / (2 * Math.PI * h.context * h.sense * outside)));
      // (11)
      normalised(q).forEach((R, at) => {
        const { b, j, l, ds } = pairs[a][at];
        support[a][b][l] += R;
        counts[a][j] += R;
        if (R > 0) counts[b][l] += (R * w[a]) / w[b];
        moments.total += w[a] * R;
        moments.context += w[a] * R * dx(a, b) ** 2;
        moments.sense += w[a] * R * ds ** 2;
      });
    }
    if (update === maxIterations) return { probabilities: pi, bandwidth: h, logLikelihood, support };
    // (8), (9) and (10)
    pi = counts.map((row) => normalised(row));
    if (fixedBandwidth || moments.total === 0) continue;
    h = {
      context: Math.sqrt(moments.context / moments.total),
      sense: Math.sqrt(moments.sense / moments.total),
    };
  }
}
