import { instantiateSync } from "@assemblyscript/loader";
import { InputError, withRemedy } from "../errors.js";
import type { DataOptions } from "../packs/load.js";
import { Arena } from "./arena.js";
import { embeddedBytes } from "./embedding.js";

export interface WasmOptions {
  /** `sensefield/sensefield.wasm`, compiled, for hosts that forbid compiling bytes. Default: the embedded copy. */
  wasm?: WebAssembly.Module;
}

/** Where a part's data files and kernels come from. */
export type Loading = DataOptions & WasmOptions;

/** The kernels of one area, over a memory that no other instance shares. */
export interface Instance<Kernels> {
  kernels: Kernels;
  arena: Arena;
}

async function compileEmbedded(embedded: string): Promise<WebAssembly.Module> {
  const bytes = embeddedBytes(embedded);
  if (typeof WebAssembly !== "object" || !WebAssembly.validate(bytes)) {
    throw new Error(
      "sensefield needs WebAssembly SIMD, which this engine lacks. " +
        "Node 20, Chrome 91, Firefox 89, Safari 16.4 and later versions have it.",
    );
  }
  try {
    return await WebAssembly.compile(bytes);
  } catch (cause) {
    // The bytes are valid, so it is the host that refuses.
    throw new Error(
      "sensefield may not compile WebAssembly here. Add 'wasm-unsafe-eval' to script-src in the " +
        'Content-Security-Policy, or pass sensefield/sensefield.wasm, compiled, as the "wasm" option.',
      { cause },
    );
  }
}

function isOurModule(wasm: unknown): boolean {
  return (
    wasm instanceof WebAssembly.Module &&
    WebAssembly.Module.exports(wasm).some(({ name }) => name === "heapBase")
  );
}

/** Loads one area's kernels: from the caller's module, or else from `#wasm/AREA`, which is compiled once. */
export function moduleLoader(embedded: string): (options?: WasmOptions) => Promise<WebAssembly.Module> {
  let compiled: Promise<WebAssembly.Module> | undefined;
  return async ({ wasm } = {}) => {
    if (wasm === undefined) return (compiled ??= compileEmbedded(embedded));
    if (isOurModule(wasm)) return wasm;
    throw new InputError('"wasm" must be a WebAssembly.Module, compiled from sensefield/sensefield.wasm');
  };
}

function exportsOf(module: WebAssembly.Module, memory?: WebAssembly.Memory): WebAssembly.Exports {
  try {
    // The raw exports: the loader's own wrap every call in a variadic function.
    return instantiateSync(module, { env: { memory } }).instance.exports;
  } catch (cause) {
    throw withRemedy(cause);
  }
}

/**
 * `Kernels` lists the exports that the caller uses. The memory goes when the instance is collected.
 * `memory` is for a module that imports its own.
 */
export function instantiate<Kernels>(
  module: WebAssembly.Module,
  memory?: WebAssembly.Memory,
): Instance<Kernels> {
  const exports = exportsOf(module, memory);
  const heapBase = (exports.heapBase as () => number)();
  return { kernels: exports as Kernels, arena: new Arena(exports.memory as WebAssembly.Memory, heapBase) };
}
