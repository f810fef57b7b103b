import embedded from "#wasm/solver";
import { Arena } from "../arena.js";
import { instantiate, moduleLoader } from "../load.js";
import type { MatrixKernels } from "../matrix.js";

export const loadSolverModule = moduleLoader(embedded);

/** The exports of assembly/solver. Records and arrays cross as addresses. */
export interface Kernels extends MatrixKernels {
  memory: WebAssembly.Memory;
  heapBase(): number;

  offerPair(heaps: number, item: number, other: number, distance: number): void;
  offerRow(heaps: number, item: number, distances: number): void;
  setLimits(task: number, heaps: number): void;
  runTask(task: number, pack: boolean): number;
  offerFound(heaps: number, found: number, count: number): void;
  storeMean(task: number, index: number): void;
  hashVector(vectors: number, index: number): number;
  equalVectors(vectors: number, index: number, other: number): number;
  measureIncoming(vectors: number): number;
  storeIncoming(vectors: number, index: number, scale: number): void;

  listSenses(model: number, table: number, item: number, firstOther: number): number;
  sortSenses(table: number, count: number): void;
  measureSenses(model: number, table: number, vectors: number, item: number, count: number): void;
  storeSenses(model: number, table: number, item: number, count: number): void;
  findAsymmetry(model: number, table: number, item: number, count: number): number;
  summariseDistances(distances: number, count: number, out: number): void;
  markSupported(model: number, supported: number): void;

  clearSums(model: number): void;
  workOnPiece(model: number, tiles: number, steps: number, piece: number, slot: number): void;
  finishPiece(model: number, tiles: number, steps: number, piece: number, slot: number): void;
  updateProbabilities(model: number, tiles: number): number;
  updateUnsupported(model: number, tiles: number, supported: number): void;
  weighHypotheses(model: number): void;
  sumLogDensities(model: number): number;
  sumLogPriors(model: number): number;
  explainItem(model: number, item: number): number;
}

export interface Workspace {
  kernels: Kernels;
  arena: Arena;
  /** Other threads that share the memory. */
  team?: Team;
}

/** A pass over so many pieces, with the first three arguments of `workOnPiece` and `finishPiece`. */
export type Pass = [model: number, tiles: number, steps: number, pieces: number];

export interface Team {
  /** How many pieces may be under way at once. */
  slots: number;
  run(...pass: Pass): void;
  stop(): void;
}

/** Memory never shrinks, so an instance that has grown past this is let go. */
const KEPT_BYTES = 256 * 0x100000;

/** One instance that no solve is using, for each module. To reuse it saves the page faults of fresh memory. */
const idle = new WeakMap<WebAssembly.Module, Kernels>();

/** An instance for the caller alone, until it is given back. */
export function borrowKernels(module: WebAssembly.Module): Kernels {
  const kernels = idle.get(module) ?? instantiate<Kernels>(module).kernels;
  idle.delete(module);
  return kernels;
}

export function returnKernels(module: WebAssembly.Module, kernels: Kernels): void {
  if (kernels.memory.buffer.byteLength <= KEPT_BYTES) idle.set(module, kernels);
}

/** All of an instance's memory, whatever it held before. */
export function freshWorkspace(kernels: Kernels): Workspace {
  return { kernels, arena: new Arena(kernels.memory, kernels.heapBase()) };
}

export function spareWorkspace({ kernels, arena, team }: Workspace): Workspace {
  return { kernels, arena: arena.spare(), team };
}
