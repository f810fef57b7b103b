import { checkNames, isBetween, isIndex, isLimit, isRecord, unexpected } from "../checks.js";
import { InputError } from "../errors.js";
import { LARGEST, MAX_JOBS, SMALLEST } from "./limits.js";
import type { SolveOptions } from "./types.js";

export const DEFAULTS = {
  neighbours: 30,
  exactNeighbours: false,
  countCopies: false,
  maxIterations: 500,
  tolerance: 1e-6,
  bandwidth: {},
  fixedBandwidth: false,
  explain: false,
};

const NAMES = [...Object.keys(DEFAULTS), "priorStrength", "onIteration", "signal", "jobs", "wasm"];

/** The options, checked, with their defaults. */
export type Settings = SolveOptions & Required<Pick<SolveOptions, keyof typeof DEFAULTS>>;

/** Fields that a caller may put in a problem by mistake, and where each belongs. */
const MISPLACED = new Map([
  ...["options", "priorStrength", ...Object.keys(DEFAULTS)].map(
    (name) => [name, "give options apart from it"] as const,
  ),
  ["weights", 'give each item its "weight"'],
  ["groups", 'give each item its "group"'],
  ["priors", 'give each item its "prior"'],
  ["metric", 'put it beside "vectors"'],
]);

/** A problem may carry fields of the caller's own, but none that looks as if the solver reads it. */
export function checkProblem(problem: unknown): void {
  if (!isRecord(problem))
    throw unexpected("the problem", problem, "{ items, contextDistance, senseDistance }");
  for (const [name, advice] of MISPLACED) {
    if (problem[name] !== undefined) throw new InputError(`"${name}" is no part of a problem; ${advice}`);
  }
  for (const name of ["contextDistance", "senseDistance"]) {
    const distance = problem[name];
    if (isRecord(distance) && "vectors" in distance) checkNames(distance, ["vectors", "metric"], name);
  }
}

export function checkNeighbours(neighbours: unknown): void {
  if (isLimit(neighbours)) return;
  throw unexpected("neighbours", neighbours, "a whole number of 1 or more, or Infinity");
}

function checkBandwidth(bandwidth: unknown): void {
  if (!isRecord(bandwidth)) throw unexpected("bandwidth", bandwidth, "{ context, sense }");
  checkNames(bandwidth, ["context", "sense"], "bandwidth");
  for (const [name, value] of Object.entries(bandwidth)) {
    if (value === undefined || isBetween(value, SMALLEST, LARGEST)) continue;
    throw unexpected(`bandwidth.${name}`, value, `a number from ${SMALLEST} to ${LARGEST}`);
  }
}

export function checkOptions(options: SolveOptions): Settings {
  checkNames(options, NAMES, "the solver");
  const given = Object.entries(options).filter(([, value]) => value !== undefined);
  const settings: Settings = { ...DEFAULTS, ...Object.fromEntries(given) };
  const { neighbours, maxIterations, jobs, onIteration, signal } = settings;
  checkNeighbours(neighbours);
  if (!isIndex(maxIterations, Infinity))
    throw unexpected("maxIterations", maxIterations, "a whole number from 0");
  for (const name of ["tolerance", "priorStrength"] as const) {
    if (settings[name] !== undefined && !isBetween(settings[name], 0, LARGEST))
      throw unexpected(name, settings[name], `a number from 0 to ${LARGEST}`);
  }
  if (jobs !== undefined && !(isIndex(jobs, MAX_JOBS + 1) && jobs > 0))
    throw unexpected("jobs", jobs, `a whole number from 1 to ${MAX_JOBS}`);
  checkBandwidth(settings.bandwidth);
  for (const name of ["exactNeighbours", "countCopies", "fixedBandwidth"] as const) {
    if (typeof settings[name] !== "boolean") throw unexpected(name, settings[name], "true or false");
  }
  if (onIteration !== undefined && typeof onIteration !== "function")
    throw unexpected("onIteration", onIteration, "a function");
  if (signal && typeof signal.throwIfAborted !== "function")
    throw unexpected("signal", signal, "an AbortSignal, such as an AbortController's signal");
  return settings;
}

export function checkExplained(explain: unknown, itemCount: number): void {
  if (typeof explain === "boolean") return;
  if (Array.isArray(explain) && explain.every((at) => isIndex(at, itemCount))) return;
  throw unexpected("explain", explain, "true, false or a list of items' indices");
}
