import type { Lexicon } from "../../lexicon/lexicon.js";
import type { Method } from "../method.js";
import { firstSenseMethod, randomMethod } from "./context-free.js";
import { checkOptions, type PresetOptions } from "./options.js";

export type { PaperOptions } from "./options.js";

export const PAPER_PRESETS = ["first-sense", "random"] as const;

export type PaperPreset = (typeof PAPER_PRESETS)[number];

/** The options that each preset reads. */
export const PRESET_OPTIONS: Record<PaperPreset, readonly (keyof PresetOptions)[]> = {
  "first-sense": [],
  random: ["seed"],
};

export async function createPresetMethod(
  preset: PaperPreset,
  _lexicon: Lexicon,
  options: PresetOptions,
): Promise<Method> {
  checkOptions(options);
  if (preset === "first-sense") return firstSenseMethod();
  return randomMethod(options.seed ?? 1);
}
