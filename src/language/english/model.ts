// The trained part of the English analyser. src/node/training/english makes it.

import { type DataOptions, loadData } from "../../packs/load.js";
import { readPack } from "../../packs/pack.js";
import { openStringTable, type StringTable } from "../../packs/string-table.js";

export const TAG_MODEL_FILE = "english-tags.pack";

export const TAG_MODEL_FORMAT = {
  kind: "English tags",
  version: 3,
  sections: {
    /** A string table of forms. For each of the first `CLASS_COUNT` tags, the band of its share of each form's uses. */
    forms: Uint8Array,
    shares: Uint8Array,
    /** By hashed feature, in `UNITS`. Each has a power of two of them. */
    tagWeights: Int8Array,
    phraseWeights: Int8Array,
  },
};

/** Noun, verb, adjective, adverb and name. */
export const CLASS_COUNT = 5;
/** A weight of this size multiplies the odds by e. */
export const UNITS = 32;
/** Upper ends of the bands into which a share is put. */
const SHARE_BANDS = [0.01, 0.03, 0.08, 0.17, 0.3, 0.5, 0.7, 0.83, 0.92, 0.97, 0.99];

/** Whole numbers, except while they are being trained. */
export type Weights = Int8Array | Float32Array;

export interface FormShares {
  forms: StringTable;
  shares: Uint8Array;
  /** Missing until they have been trained. */
  tagWeights?: Weights;
}

export interface TagModel extends FormShares {
  tagWeights: Weights;
  phraseWeights: Weights;
}

export function bandOf(share: number): number {
  let band = 0;
  while (band < SHARE_BANDS.length && share > SHARE_BANDS[band]) band++;
  return band;
}

export function mix(state: number, value: number): number {
  const mixed = Math.imul((Math.imul(state, 0x297a2d39) + value) | 0, 0x2c1b3c6d);
  return mixed ^ (mixed >>> 15);
}

/** Of a text, or with a negative `from` of its last characters. */
export function hashOf(text: string, from = 0): number {
  let state = 1;
  for (let i = from < 0 ? Math.max(0, text.length + from) : 0; i < text.length; i++)
    state = mix(state, text.charCodeAt(i));
  return state;
}

/** The sum of the weights of the first `count` features. */
export function scoreOf(weights: Weights, features: ArrayLike<number>, count: number): number {
  const mask = weights.length - 1;
  let total = 0;
  for (let i = 0; i < count; i++) total += weights[features[i] & mask];
  return total;
}

export async function loadTagModel(options: DataOptions): Promise<TagModel> {
  const packaged = (): URL => new URL("../../../data/english-tags.pack", import.meta.url);
  const bytes = await loadData(TAG_MODEL_FILE, packaged, options);
  const { sections } = readPack(TAG_MODEL_FORMAT, bytes, TAG_MODEL_FILE);
  return { ...sections, forms: openStringTable(sections.forms, TAG_MODEL_FILE) };
}
