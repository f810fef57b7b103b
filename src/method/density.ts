// A passage as a problem for the solver: one item for each occurrence, which starts from its local prior.

import type { Passage, View } from "../evidence/evidence.js";
import type { Lexicon } from "../inventory/lexicon.js";
import { ln } from "../numeric/elementary.js";
import type { Solver } from "../solver/solve.js";
import type { Item, Solution } from "../solver/types.js";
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

/** What the solver made of a passage. A row is one candidate of one occurrence. */
export interface Updates {
  /** By occurrence, with an end mark. */
  firstRow: Int32Array;
  /** By view and row: the logarithm of its probability after the solver over its prior, less the least of its occurrence. */
  logFactors: Float64Array[];
  /** By occurrence, if they were asked for. Supporters' indices count from the start of the passage. */
  explanations: (Explanation | undefined)[];
}

/** The candidates that are put to the solver, end to end. An item is an occurrence that has any. */
interface Hypotheses {
  /** By item: its occurrence, and with an end mark, its first hypothesis. */
  places: number[];
  firstHypothesis: number[];
  /** By hypothesis: which of the occurrence's candidates it is, its number in the problem, and its prior. */
  candidates: number[];
  ids: number[];
  priors: number[];
  /** By that number. */
  synsets: number[];
}

class PassageItem implements Item {
  constructor(
    readonly candidates: number[],
    readonly prior: number[],
    readonly weight: Item["weight"],
    readonly group: Item["group"],
  ) {}
}

function pinnedSenses({ occurrences }: Passage): Set<number> {
  const known = new Set<number>();
  for (const { candidates, pinned } of occurrences) if (pinned !== undefined) known.add(candidates[pinned]);
  return known;
}

/** A sense that is pinned anywhere in the passage is always kept, since the pin may make it win. */
function hypothesesOf(byOccurrence: Priors, passage: Passage, lexicon: Lexicon): Hypotheses {
  const known = pinnedSenses(passage);
  const numbers = new Map<number, number>();
  const kept: Hypotheses = {
    places: [],
    firstHypothesis: [0],
    candidates: [],
    ids: [],
    priors: [],
    synsets: [],
  };
  byOccurrence.forEach((prior, at) => {
    if (!prior) return;
    const { candidates } = passage.occurrences[at];
    const least = LEAST_SHARE * prior[largestAt(prior)];
    for (let candidate = 0; candidate < prior.length; candidate++) {
      const isKnown = known.size > 0 && prior[candidate] > 0 && known.has(candidates[candidate]);
      if (prior[candidate] < least && !isKnown) continue;
      const synset = lexicon.synset(candidates[candidate]);
      let id = numbers.get(synset);
      if (id === undefined) numbers.set(synset, (id = kept.synsets.push(synset) - 1));
      kept.candidates.push(candidate);
      kept.ids.push(id);
      kept.priors.push(prior[candidate]);
    }
    kept.places.push(at);
    kept.firstHypothesis.push(kept.ids.length);
  });
  return kept;
}

function itemsOf(passage: Passage, { places, firstHypothesis, ids, priors }: Hypotheses, view: View): Item[] {
  const items = new Array<Item>(places.length);
  for (let item = 0; item < places.length; item++) {
    const [first, end] = [firstHypothesis[item], firstHypothesis[item + 1]];
    const { weight, group } = view.item(passage, places[item]);
    items[item] = new PassageItem(ids.slice(first, end), priors.slice(first, end), weight, group);
  }
  return items;
}

function logFactorsOf(kept: Hypotheses, firstRow: Int32Array, solved: readonly number[][]): Float64Array {
  const { places, firstHypothesis, candidates, priors } = kept;
  const logFactors = new Float64Array(firstRow[firstRow.length - 1]);
  for (let item = 0; item < places.length; item++) {
    const first = firstHypothesis[item];
    const count = firstHypothesis[item + 1] - first;
    // A candidate that was left out fares as the worst of the rest.
    let least = Infinity;
    for (let at = 0; at < count; at++) least = Math.min(least, solved[item][at] / priors[first + at]);
    for (let at = 0; at < count && count > 1; at++)
      logFactors[firstRow[places[item]] + candidates[first + at]] = ln(
        solved[item][at] / priors[first + at] / least,
      );
  }
  return logFactors;
}

function explanationsOf(
  { occurrences }: Passage,
  { places, firstHypothesis, candidates }: Hypotheses,
  solutions: readonly Solution[],
): Updates["explanations"] {
  const sources = places.map((at, item): ItemSource => {
    const word = occurrences[at];
    const own = candidates.slice(firstHypothesis[item], firstHypothesis[item + 1]);
    return {
      lemma: word.lemma,
      candidates: own.map((candidate) => word.candidates[candidate]),
      occurrence: at,
    };
  });
  const sourceOf = (item: number): ItemSource => sources[item];
  const explanations = new Array<Explanation | undefined>(occurrences.length).fill(undefined);
  places.forEach((at, item) => {
    explanations[at] = explainSupport(
      meanSupport(solutions.map(({ support = [] }) => support[item])),
      sourceOf,
    );
  });
  return explanations;
}

export function solvePassage(
  passage: Passage,
  priors: Priors,
  { views, senseVectors, lexicon, solver }: Density,
  explain: boolean,
): Updates {
  const kept = hypothesesOf(priors, passage, lexicon);
  const senseDistance = { vectors: senseVectors(kept.synsets) };
  const solutions = views.map((view) => {
    const contextDistance = view.contextDistance(passage, kept.places);
    const problem = { items: itemsOf(passage, kept, view), contextDistance, senseDistance };
    return solver.solve(problem, { ...view.options, explain });
  });
  const firstRow = new Int32Array(priors.length + 1);
  priors.forEach((prior, at) => (firstRow[at + 1] = firstRow[at] + (prior?.length ?? 0)));
  return {
    firstRow,
    logFactors: Array.from(solutions, ({ probabilities }) => logFactorsOf(kept, firstRow, probabilities)),
    explanations: explain ? explanationsOf(passage, kept, solutions) : [],
  };
}
