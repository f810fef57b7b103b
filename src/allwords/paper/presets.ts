import type { Lexicon } from "../../lexicon/lexicon.js";
import type { Method } from "../method.js";
import { firstSenseMethod, randomMethod } from "./context-free.js";
import { checkOptions, type PaperPreset, type PresetOptions } from "./options.js";

export async function createPresetMethod(
  preset: PaperPreset,
  _lexicon: Lexicon,
  options: PresetOptions,
): Promise<Method> {
  checkOptions(options);
  if (preset === "first-sense") return firstSenseMethod();
  return randomMethod(options.seed ?? 1);
}
