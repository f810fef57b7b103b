import { InputError } from "../errors.js";
import type { ScaledVectors } from "../wasm/solver/sense-vectors.js";
import { VectorTable } from "../wasm/solver/vector-table.js";
import type { Workspace } from "../wasm/solver/workspace.js";
import { LARGEST, SMALLEST } from "./limits.js";
import { isList, unexpected } from "./values.js";

/** The vectors whose median is the centre. */
const SAMPLE_SIZE = 5;
/** The longest stored vector is about this long, which leaves squares room in 32 bits at both ends. */
const STORED_LENGTH = 0x40000000;

type Vector = ArrayLike<number>;

/** Vectors as a caller gave them, and how to name one in a message. */
export interface GivenVectors {
  vectors: readonly unknown[];
  metric: unknown;
  name(index: number): string;
}

function checkShapes({ vectors, name }: GivenVectors): readonly Vector[] {
  const dimensions = isList(vectors[0]) ? vectors[0].length : 0;
  for (let index = 0; index < vectors.length; index++) {
    const vector = vectors[index];
    if (!isList(vector) || vector.length === 0) throw unexpected(name(index), vector, "a list of numbers");
    if (vector.length !== dimensions)
      throw unexpected(name(index), vector, `${dimensions} numbers, like the others`);
    if (!Array.isArray(vector)) continue;
    for (let at = 0; at < dimensions; at++) {
      if (typeof vector[at] !== "number")
        throw unexpected(`number ${at} of ${name(index)}`, vector[at], "a number");
    }
  }
  return vectors as Vector[];
}

/** A point amid the vectors. Measured from there, data far from the origin keeps its digits in 32 bits. */
function findCentre(vectors: readonly Vector[]): Float64Array {
  const sample = new Float64Array(SAMPLE_SIZE);
  return new Float64Array(vectors[0].length).map((_, dimension) => {
    for (let at = 0; at < SAMPLE_SIZE; at++) {
      sample[at] = vectors[Math.floor((at * vectors.length) / SAMPLE_SIZE)][dimension];
    }
    const median = sample.sort()[SAMPLE_SIZE >> 1];
    return Math.abs(median) <= LARGEST ? median : 0;
  });
}

/** Loads one or more vectors, and yields now and then. */
export function* loadVectors(workspace: Workspace, given: GivenVectors): Generator<void, ScaledVectors> {
  const { metric = "euclidean", name } = given;
  if (metric !== "euclidean" && metric !== "cosine")
    throw unexpected("metric", metric, '"euclidean" or "cosine"');
  const cosine = metric === "cosine";
  const vectors = checkShapes(given);
  const centre = cosine ? new Float64Array(vectors[0].length) : findCentre(vectors);
  const table = new VectorTable(workspace, vectors.length, centre);
  let longest = SMALLEST;
  for (let index = 0; index < vectors.length; index++) {
    const length = table.take(vectors[index]);
    if (!(length <= LARGEST)) throw new InputError(`${name(index)} holds NaN, or is longer than ${LARGEST}`);
    longest = Math.max(longest, length);
    // NaN makes a vector without a direction unrelated to everything.
    if (cosine) table.store(index, length > 0 ? 1 / length : NaN);
    if (index % 1024 === 0) yield;
  }
  if (cosine) return { table, scale: 0.5, cosine };

  // A power of two changes no digit, so equal distances stay equal.
  let scale = 1;
  while (longest * scale > STORED_LENGTH) scale /= 2;
  while (longest * scale < STORED_LENGTH / 2) scale *= 2;
  for (let index = 0; index < vectors.length; index++) {
    table.take(vectors[index]);
    table.store(index, scale);
    if (index % 1024 === 0) yield;
  }
  return { table, scale: 1 / scale, cosine };
}
