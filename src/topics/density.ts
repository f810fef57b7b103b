// Decides among topics with no training: words are the solver's items, and their topics its candidates.

import { ln, softmax } from "../numeric/elementary.js";
import type { createSolver } from "../solver/solve.js";
import type { Item } from "../solver/types.js";
import { distanceFor, type TopicProfiles } from "./profiles.js";

type Solver = ReturnType<typeof createSolver>;

/** A word of the text that has, or may have, a topic. */
export interface Cue {
  key: string;
  /** The index of its token. */
  position: number;
  sentence: number;
  /** Numbers of the dictionary's topics. A number past them stands for a topic that it lacks. */
  topics: number[];
  prior?: readonly number[];
  weight: number;
}

/** Among a cue's topics: no topic. Nothing supports it but the background, not even another word with no topic. */
export const NONE = -1;

/** Cues that are solved at once. A long text goes through in steps, with a margin on both sides. */
const STEP = 400;
/** A cue is linked to this many on each side. */
const REACH = 16;

// Chosen on the training part of the paper's data and the tuning half of the everyday sentences.
const NEAR_TOKENS = 4;
const FAR_IN_SENTENCE = 0.25;
const NEXT_SENTENCE = 0.1;
const BACKGROUND_WEIGHT = 0.1;
const PRIOR_STRENGTH = 0.1;
const UPDATES = 3;
/** A few updates let any one cue outweigh any prior, so the answer is a weighted product of the two. */
const EXPONENTS = { solved: 0.7, prior: 0.9 };

/** A cue counts most when it is adjacent, less across the sentence, and least from another sentence. */
function contextDistance(earlier: Cue, later: Cue): number {
  const sentences = later.sentence - earlier.sentence;
  if (sentences > 0) return distanceFor(NEXT_SENTENCE / (sentences * sentences));
  const gap = (later.position - earlier.position) / NEAR_TOKENS;
  return distanceFor(FAR_IN_SENTENCE + (1 - FAR_IN_SENTENCE) / (1 + gap * gap));
}

function solveCues(cues: readonly Cue[], profiles: TopicProfiles, solver: Solver): number[][] {
  // One more item is equally near every word and every topic. Against it a faint cue moves a word only a
  // little; without it, any cue at all would decide.
  const anyTopic = cues.reduce((most, cue) => Math.max(most, ...cue.topics), 0) + 1;
  const items: Item[] = [
    ...cues.map(({ key, topics, prior, weight }, at) => {
      // Linked cues get different numbers for it.
      const none = anyTopic + 1 + (at % (REACH + 1));
      return {
        candidates: topics.map((topic) => (topic === NONE ? none : topic)),
        prior,
        weight,
        group: key,
      };
    }),
    { candidates: [anyTopic], weight: BACKGROUND_WEIGHT },
  ];
  const pairs = cues.flatMap((cue, at) => [
    [at, cues.length, 0],
    ...cues
      .slice(at + 1, at + 1 + REACH)
      .map((later, step) => [at, at + 1 + step, contextDistance(cue, later)]),
  ]);
  const senseDistance = (first: number, second: number): number => {
    const alike = first === second || first === anyTopic || second === anyTopic;
    if (alike) return 0;
    return Math.max(first, second) > anyTopic ? Infinity : profiles.distance(first, second);
  };
  const options = {
    neighbours: Infinity,
    maxIterations: UPDATES,
    tolerance: 0,
    bandwidth: { context: 1, sense: 1 },
    // A sentence is too little to estimate bandwidths from.
    fixedBandwidth: true,
    priorStrength: PRIOR_STRENGTH,
  };
  return solver.solve({ items, contextDistance: { pairs }, senseDistance }, options).probabilities;
}

function calibrated(solved: readonly number[], { prior }: Cue): number[] {
  const scores = solved.map(
    (share, at) => EXPONENTS.solved * ln(share) + EXPONENTS.prior * ln(prior?.[at] ?? 1),
  );
  return [...softmax(scores)];
}

/** The probabilities of each cue's topics. The cues are in the order of the text. */
export function decideTopics(cues: readonly Cue[], profiles: TopicProfiles, solver: Solver): number[][] {
  const probabilities: number[][] = [];
  for (let start = 0; start < cues.length; start += STEP) {
    const from = Math.max(0, start - REACH);
    const end = Math.min(cues.length, start + STEP);
    const solved = solveCues(cues.slice(from, end + REACH), profiles, solver);
    probabilities.push(...solved.slice(start - from, end - from));
  }
  return probabilities.map((solved, at) => calibrated(solved, cues[at]));
}
