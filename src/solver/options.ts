import { InputError, quote } from "../errors.js";
import { LARGEST, SMALLEST } from "./limits.js";
import type { SolveOptions } from "./types.js";
import { isBetween, isIndex, isRecord, unexpected } from "./values.js";

export const DEFAULTS = {
  neighbours: 30,
  exactNeighbours: false,
  maxIterations: 500,
  tolerance: 1e-6,
  bandwidth: {},
  fixedBandwidth: false,
  priorStrength: 0,
  explain: false,
};

const NAMES = [...Object.keys(DEFAULTS), "onIteration", "signal", "wasm"];

/** The options, checked, with their defaults. */
export type Settings = SolveOptions & Required<Pick<SolveOptions, keyof typeof DEFAULTS>>;

function checkNames(record: object, names: readonly string[], owner: string): void {
  const unknown = Object.keys(record).find((name) => !names.includes(name));
  if (unknown === undefined) return;
  throw new InputError(`${owner} has no option ${quote(unknown)}; its options are ${names.join(", ")}`);
}

function checkBandwidth(bandwidth: unknown): void {
  if (!isRecord(bandwidth)) throw unexpected("bandwidth", bandwidth, "{ context, sense }");
  checkNames(bandwidth, ["context", "sense"], "bandwidth");
  for (const [name, value] of Object.entries(bandwidth)) {
    if (value === undefined || isBetween(value, SMALLEST, LARGEST)) continue;
    throw unexpected(`bandwidth.${name}`, value, `a number from ${SMALLEST} to ${LARGEST}`);
  }
}

export function checkOptions(options: SolveOptions, itemCount: number): Settings {
  checkNames(options, NAMES, "the solver");
  const given = Object.entries(options).filter(([, value]) => value !== undefined);
  const settings: Settings = { ...DEFAULTS, ...Object.fromEntries(given) };
  const { neighbours, maxIterations, explain } = settings;
  if (neighbours !== Infinity && !(Number.isInteger(neighbours) && neighbours >= 1)) {
    throw unexpected("neighbours", neighbours, "a whole number of 1 or more, or Infinity");
  }
  if (!isIndex(maxIterations, Infinity))
    throw unexpected("maxIterations", maxIterations, "a whole number from 0");
  for (const name of ["tolerance", "priorStrength"] as const) {
    if (!isBetween(settings[name], 0, LARGEST))
      throw unexpected(name, settings[name], `a number from 0 to ${LARGEST}`);
  }
  checkBandwidth(settings.bandwidth);
  for (const name of ["exactNeighbours", "fixedBandwidth"] as const) {
    if (typeof settings[name] !== "boolean") throw unexpected(name, settings[name], "true or false");
  }
  if (
    typeof explain !== "boolean" &&
    !(Array.isArray(explain) && explain.every((at) => isIndex(at, itemCount)))
  ) {
    throw unexpected("explain", explain, "true, false or a list of items' indices");
  }
  return settings;
}
