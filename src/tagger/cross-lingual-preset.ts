// Our method for a wordnet of another language. It needs no model of that language, since vectors and counts belong to
// synsets. `npm run tune:cross-lingual` fits its weights.

import { InputError } from "../errors.js";
import { countEvidence, type Frequencies, synsetFrequencies } from "../evidence/counts.js";
import { meaningEvidence } from "../evidence/cross-lingual/context.js";
import { glossWordEvidence } from "../evidence/cross-lingual/gloss-words.js";
import { createMeanings } from "../evidence/cross-lingual/meanings.js";
import { translationEvidence } from "../evidence/cross-lingual/translation.js";
import { newSynsetEvidence } from "../evidence/new-synsets.js";
import { alikeView, nearbyView, senseVectors } from "../evidence/views.js";
import type { Lexicon } from "../inventory/lexicon.js";
import { logLinearMethod, type Parts } from "../method/log-linear.js";
import type { Method } from "../method/method.js";
import { loadWeights } from "../method/weights.js";
import type { Loading } from "../wasm/load.js";
import { loadDefaultSources, type Sources } from "./default-preset.js";
import type { MethodOptions } from "./options.js";

const WEIGHTS_FILE = "cross-lingual-weights.pack";
const NO_COUNTS_WEIGHTS_FILE = "cross-lingual-no-counts-weights.pack";

export function crossLingualParts(
  { knowledge, solver, neighbours }: Sources,
  frequencies?: Frequencies,
): Parts {
  const { lexicon } = knowledge;
  const meanings = createMeanings(knowledge);
  return {
    evidence: [
      ...newSynsetEvidence(knowledge),
      ...(frequencies ? [countEvidence(frequencies)] : []),
      translationEvidence(knowledge),
      meaningEvidence(knowledge, meanings),
      glossWordEvidence(lexicon),
    ],
    views: [alikeView(knowledge, neighbours, meanings), nearbyView(knowledge, neighbours, meanings)],
    senseVectors: (synsets) => senseVectors(synsets, knowledge),
    lexicon,
    solver,
  };
}

/** `frequencies` replaces the wordnet's counts, as an evaluation on SemCor's own text must. */
export async function createCrossLingualMethod(
  lexicon: Lexicon,
  { counts = true, thesaurus, vectors, neighbours }: MethodOptions,
  loading: Loading,
  frequencies = synsetFrequencies((sense) => lexicon.tagCount(sense)),
): Promise<Method> {
  if (thesaurus || vectors)
    throw new InputError(`${thesaurus ? "a thesaurus is" : "vectors are"} used only for English`);
  const [sources, { senses, readings }] = await Promise.all([
    loadDefaultSources(lexicon, { counts: false, neighbours }, loading),
    counts
      ? loadWeights(
          WEIGHTS_FILE,
          () => new URL("../../data/cross-lingual-weights.pack", import.meta.url),
          loading,
        )
      : loadWeights(
          NO_COUNTS_WEIGHTS_FILE,
          () => new URL("../../data/cross-lingual-no-counts-weights.pack", import.meta.url),
          loading,
        ),
  ]);
  const method = logLinearMethod(
    crossLingualParts(sources, counts ? frequencies : undefined),
    senses,
    readings,
  );
  return Object.assign(method, { sources });
}
