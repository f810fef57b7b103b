import { type VectorTable, wordVectors } from "../context/vectors/table.js";
import { InputError, quote } from "../errors.js";
import type { Lexicon } from "../lexicon/lexicon.js";
import type { DataOptions } from "../packs/load.js";
import type { WasmOptions } from "../wasm/load.js";
import type { Method } from "./method.js";
import { PAPER_PRESETS, type PaperOptions, PRESET_OPTIONS } from "./paper/options.js";

export const PRESETS = ["default", ...PAPER_PRESETS] as const;

export type Preset = (typeof PRESETS)[number];

export interface TaggerOptions extends PaperOptions, DataOptions, WasmOptions {
  /** The method: our own, the paper's, or one of its baselines. */
  preset?: Preset;
  /** How many other words each word listens to. May be `Infinity`. */
  neighbours?: number;
  /** False to use neither WordNet's tag counts nor its order of senses. */
  counts?: boolean;
  /** The bytes of a file from `sensefield thesaurus`, to adapt to a domain. */
  thesaurus?: Uint8Array;
  /** Word vectors of a domain, as `readVectors` gives them. */
  vectors?: VectorTable;
}

const COMMON_OPTIONS = ["preset", "data", "onProgress", "wasm"];
const OPTIONS: Record<Preset, readonly string[]> = {
  default: ["neighbours", "counts", "thesaurus", "vectors"],
  ...PRESET_OPTIONS,
};

export function usesOption(preset: Preset, option: string): boolean {
  return COMMON_OPTIONS.includes(option) || OPTIONS[preset].includes(option);
}

/** Whether the preset needs all its documents at once. */
export function isPooled(preset: Preset = "default"): boolean {
  return !["default", "first-sense", "random", "patwardhan"].includes(preset);
}

/** Refuses what would otherwise be ignored in silence. */
export function checkOptions(options: TaggerOptions): void {
  const { preset = "default", neighbours } = options;
  if (!PRESETS.includes(preset)) {
    throw new InputError(`there is no preset ${quote(String(preset))}; choose from ${PRESETS.join(", ")}`);
  }
  for (const [option, value] of Object.entries(options)) {
    if (value !== undefined && !usesOption(preset, option)) {
      throw new InputError(`the ${preset} preset has no option ${quote(option)}`);
    }
  }
  if (
    neighbours !== undefined &&
    !(neighbours === Infinity || (Number.isInteger(neighbours) && neighbours >= 1))
  ) {
    throw new InputError(`neighbours is ${neighbours}; expected a whole number of 1 or more, or Infinity`);
  }
}

/** Only the chosen preset's code and data are loaded. */
export async function createMethod(lexicon: Lexicon, options: TaggerOptions): Promise<Method> {
  const { preset = "default" } = options;
  const opened = { ...options, vectors: options.vectors && wordVectors(options.vectors) };
  if (preset === "default") return (await import("./default/method.js")).createDefaultMethod(lexicon, opened);
  return (await import("./paper/presets.js")).createPresetMethod(preset, lexicon, opened);
}
