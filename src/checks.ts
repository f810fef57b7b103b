// Checks on single values that a caller supplied.

import { InputError, quote } from "./errors.js";

/** An array or a typed array. */
export function isList(value: unknown): value is ArrayLike<unknown> {
  return Array.isArray(value) || (ArrayBuffer.isView(value) && "length" in value);
}

export function isRecord(value: unknown): value is Record<string, unknown> {
  return typeof value === "object" && value !== null && !isList(value);
}

export function isBetween(value: unknown, least: number, most: number): value is number {
  return typeof value === "number" && value >= least && value <= most;
}

export function isIndex(value: unknown, count: number): value is number {
  return Number.isInteger(value) && isBetween(value, 0, count - 1);
}

/** A whole number of 1 or more, or Infinity for no limit. */
export function isLimit(value: unknown): value is number {
  return value === Infinity || (Number.isInteger(value) && isBetween(value, 1, Infinity));
}

/** A value for a message. */
export function shown(value: unknown): string {
  if (value === undefined) return "missing";
  if (typeof value === "string") return `the text ${quote(value)}`;
  if (typeof value === "function") return "a function";
  if (isList(value)) return `a list of ${value.length}`;
  return isRecord(value) ? "an object" : String(value);
}

/** The error for a value that is not what it should be. */
export function unexpected(what: string, value: unknown, expected: string): InputError {
  return new InputError(`${what} is ${shown(value)}; expected ${expected}`);
}

/** Refuses a misspelt option, which would otherwise be ignored in silence. */
export function checkNames(record: unknown, names: readonly string[], owner: string): void {
  if (!isRecord(record)) throw unexpected(`what ${owner} was given as options`, record, "an object");
  const unknown = Object.keys(record).find((name) => record[name] !== undefined && !names.includes(name));
  if (unknown === undefined) return;
  throw new InputError(`${owner} has no option ${quote(unknown)}; its options are ${names.join(", ")}`);
}
