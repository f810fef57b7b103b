import { exp } from "../../numeric/elementary.js";
import { type Bandwidth, type Problem, solve } from "../../solver/index.js";
import { PLANE, type PlaneWord } from "../plane.js";

const UPDATES = 30;

/** The solver's state after some number of updates. */
export interface Frame {
  probabilities: number[][];
  bandwidth: Bandwidth;
  logLikelihood: number;
  /** On the grid of `PLANE`, row by row from the bottom. The highest value is 1. */
  density: Float32Array;
}

export interface Trace {
  /** Frame 0 is the start. */
  frames: Frame[];
}

function problemOf(words: readonly PlaneWord[]): Problem {
  let next = 0;
  return {
    items: words.map(({ senses }) => ({ candidates: senses.map(() => next++) })),
    contextDistance: { vectors: words.map(({ context }) => [context]) },
    senseDistance: { vectors: words.flatMap(({ senses }) => senses.map((sense) => [sense])) },
  };
}

/** A Gaussian around `centre`, at the middle of each of `cells` cells between `from` and `to`. */
function bell(centre: number, width: number, from: number, to: number, cells: number): number[] {
  return Array.from({ length: cells }, (_, cell) => {
    const distance = (from + ((cell + 0.5) * (to - from)) / cells - centre) / width;
    return exp((-distance * distance) / 2);
  });
}

/** Every hypothesis's kernel, weighted by its probability. */
function densityOf(words: readonly PlaneWord[], probabilities: number[][], width: Bandwidth): Float32Array {
  const { left, right, bottom, top, columns, rows } = PLANE;
  // A kernel narrower than a cell would fall between the samples.
  const contextWidth = Math.max(width.context, (right - left) / columns);
  const senseWidth = Math.max(width.sense, (top - bottom) / rows);
  const density = new Float32Array(columns * rows);
  words.forEach(({ context, senses }, word) => {
    const across = bell(context, contextWidth, left, right, columns);
    senses.forEach((sense, candidate) => {
      bell(sense, senseWidth, bottom, top, rows).forEach((height, row) => {
        const weight = probabilities[word][candidate] * height;
        across.forEach((value, column) => (density[row * columns + column] += weight * value));
      });
    });
  });
  const highest = Math.max(...density);
  return density.map((value) => value / highest);
}

/** Solves a problem in the plane, and keeps every step. */
export async function traceSolver(words: readonly PlaneWord[]): Promise<Trace> {
  const frames: Frame[] = [];
  const keep = (probabilities: number[][], bandwidth: Bandwidth, logLikelihood: number): void => {
    const density = densityOf(words, probabilities, bandwidth);
    frames.push({ probabilities, bandwidth, logLikelihood, density });
  };
  const problem = problemOf(words);
  const start = await solve(problem, { maxIterations: 0 });
  keep(start.probabilities, start.bandwidth, start.logLikelihood);
  await solve(problem, {
    maxIterations: UPDATES,
    tolerance: 0,
    onIteration: (step) => keep(step.probabilities(), step.bandwidth, step.logLikelihood),
  });
  return { frames };
}
