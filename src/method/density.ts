// A passage as a problem for the solver: one item for each occurrence, which starts from its local prior.

import type { Passage, View } from "../evidence/evidence.js";
import type { Lexicon } from "../inventory/lexicon.js";
import type { Solver } from "../solver/solve.js";
import type { Item } from "../solver/types.js";
import { explainSupport, type ItemSource, meanSupport } from "./explanation.js";
import { type Explanation, largestAt } from "./method.js";
import type { Priors } from "./prior.js";

export interface Density {
  /** The solver runs once for each. */
  views: readonly View[];
  /** Near senses support each other. */
  senseVectors(synsets: readonly number[]): ArrayLike<number>[];
  lexicon: Lexicon;
  solver: Solver;
}

/** A candidate with less than this share of the best one's prior could not win, and is not put to the solver. */
const LEAST_SHARE = 0.03;

/** What the solver made of one occurrence. */
export interface Update {
  /** By view and candidate: its probability after the solver, over its prior. */
  factors: Float64Array[];
  explanation: Explanation | undefined;
}

/** An item's occurrence, and which of its candidates the item holds. */
interface Entry {
  at: number;
  prior: Float64Array;
  kept: number[];
  /** For those: their numbers in the problem, and their priors. */
  ids: number[];
  keptPrior: Float64Array;
}

function pinnedSenses({ occurrences }: Passage): Set<number> {
  const known = new Set<number>();
  for (const { candidates, pinned } of occurrences) if (pinned !== undefined) known.add(candidates[pinned]);
  return known;
}

/**
 * `ids` gets the number of each synset. A sense that is pinned anywhere in the passage is always kept, since the pin may
 * make it win.
 */
function entriesOf(priors: Priors, passage: Passage, lexicon: Lexicon, ids: Map<number, number>): Entry[] {
  const known = pinnedSenses(passage);
  const entries: Entry[] = [];
  priors.forEach((prior, at) => {
    if (!prior) return;
    const { candidates } = passage.occurrences[at];
    const least = LEAST_SHARE * prior[largestAt(prior)];
    const kept: number[] = [];
    for (let candidate = 0; candidate < prior.length; candidate++) {
      const isKnown = known.size > 0 && prior[candidate] > 0 && known.has(candidates[candidate]);
      if (prior[candidate] >= least || isKnown) kept.push(candidate);
    }
    const entry = { at, prior, kept, ids: kept.slice(), keptPrior: new Float64Array(kept.length) };
    for (let place = 0; place < kept.length; place++) {
      const synset = lexicon.synset(candidates[kept[place]]);
      const id = ids.get(synset) ?? ids.size;
      if (id === ids.size) ids.set(synset, id);
      entry.ids[place] = id;
      entry.keptPrior[place] = prior[kept[place]];
    }
    entries.push(entry);
  });
  return entries;
}

function factorsOf({ prior, kept, keptPrior }: Entry, solved: readonly number[]): Float64Array {
  let keptMass = 0;
  let least = Infinity;
  for (let at = 0; at < kept.length; at++) {
    keptMass += keptPrior[at];
    least = Math.min(least, solved[at] / keptPrior[at]);
  }
  const factors = new Float64Array(prior.length);
  // A candidate that was left out fares as the worst of the rest.
  for (let candidate = 0; candidate < factors.length; candidate++) factors[candidate] = least * keptMass;
  for (let at = 0; at < kept.length; at++) factors[kept[at]] = (solved[at] / keptPrior[at]) * keptMass;
  return factors;
}

function itemsOf(passage: Passage, entries: readonly Entry[], view: View): Item[] {
  const items: Item[] = [];
  for (const { at, ids, keptPrior } of entries) {
    const { weight, group } = view.item(passage, at);
    items.push({ candidates: ids, prior: keptPrior, weight, group });
  }
  return items;
}

/** By occurrence. Supporters' indices count from the start of the passage. */
export function solvePassage(
  passage: Passage,
  priors: Priors,
  { views, senseVectors, lexicon, solver }: Density,
  explain: boolean,
): (Update | undefined)[] {
  const { occurrences } = passage;
  const ids = new Map<number, number>();
  const entries = entriesOf(priors, passage, lexicon, ids);
  const senseDistance = { vectors: senseVectors([...ids.keys()]) };
  const places = entries.map(({ at }) => at);
  const solutions = views.map((view) =>
    solver.solve(
      {
        items: itemsOf(passage, entries, view),
        contextDistance: view.contextDistance(passage, places),
        senseDistance,
      },
      { ...view.options, explain },
    ),
  );

  const sources = (explain ? entries : []).map(({ at, kept }): ItemSource => {
    const { lemma, candidates } = occurrences[at];
    return { lemma, candidates: kept.map((candidate) => candidates[candidate]), occurrence: at };
  });
  const explanationOf = (item: number): Explanation =>
    explainSupport(
      meanSupport(solutions.map(({ support = [] }) => support[item])),
      (other) => sources[other],
    );
  const updates = new Array<Update | undefined>(occurrences.length).fill(undefined);
  entries.forEach((entry, item) => {
    const factors: Float64Array[] = [];
    for (const { probabilities } of solutions) factors.push(factorsOf(entry, probabilities[item]));
    updates[entry.at] = { factors, explanation: explain ? explanationOf(item) : undefined };
  });
  return updates;
}
