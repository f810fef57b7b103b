// The default preset. A new source of evidence is a file of src/evidence, a line here, and `npm run tune`.

import type { Encoder } from "../encoder/encoder.js";
import { argumentEvidence } from "../evidence/arguments.js";
import { capitalEvidence } from "../evidence/capitals.js";
import { centralityEvidence } from "../evidence/centrality.js";
import { contextEvidence } from "../evidence/context.js";
import { countEvidence, type Frequencies, tagFrequencies } from "../evidence/counts.js";
import { cueEvidence } from "../evidence/cues.js";
import { type Domain, loadDomain } from "../evidence/domain.js";
import { exampleEvidence } from "../evidence/examples.js";
import { frameEvidence } from "../evidence/frames.js";
import { loadHeadPack } from "../evidence/head.js";
import { type Knowledge, loadKnowledge } from "../evidence/knowledge/knowledge.js";
import { modernCountEvidence, type ModernCounts, unlistedOdds } from "../evidence/modern-counts.js";
import { newSynsetEvidence } from "../evidence/new-synsets.js";
import { overlapEvidence } from "../evidence/overlap.js";
import { slotEvidence } from "../evidence/slots.js";
import { alikeView, nearbyView, senseVectors } from "../evidence/views.js";
import { windowEvidence } from "../evidence/window.js";
import type { Lexicon } from "../inventory/lexicon.js";
import { type HeadPack, openHead } from "../learning/head/head.js";
import { logLinearMethod, type Parts } from "../method/log-linear.js";
import type { Method } from "../method/method.js";
import { loadWeights } from "../method/weights.js";
import { createSolver, type Solver } from "../solver/solve.js";
import { loadHeadModule } from "../wasm/head.js";
import type { Loading } from "../wasm/load.js";
import { loadSolverModule } from "../wasm/solver/workspace.js";
import type { MethodOptions } from "./options.js";

export const WINDOW_FILE = "window.pack";
export const WEIGHTS_FILE = "default-weights.pack";
const NO_COUNTS_WEIGHTS_FILE = "no-counts-weights.pack";

/** What training adds to the `meta` of the window's head. */
export interface WindowMeta {
  modernCounts: ModernCounts;
}

export interface Sources {
  knowledge: Knowledge;
  solver: Solver;
  headModule: WebAssembly.Module;
  /** Under the accurate preset. */
  encoder?: Encoder;
  /** What comes from text that is tagged with senses. None, to do without it. */
  supervised?: { frequencies: Frequencies; window: HeadPack<WindowMeta> };
  domain?: Domain;
  neighbours?: number;
}

/** Beside the learned window, the slot maps, the gloss overlap and the nearby view add too little for their time. */
export function defaultParts({
  knowledge,
  solver,
  headModule,
  supervised,
  domain,
  neighbours,
}: Sources): Parts {
  const { lexicon } = knowledge;
  return {
    evidence: [
      ...newSynsetEvidence(knowledge),
      ...(supervised
        ? [
            countEvidence(supervised.frequencies),
            modernCountEvidence(supervised.window.meta.modernCounts, lexicon),
            windowEvidence(knowledge, openHead(headModule, supervised.window)),
          ]
        : [slotEvidence(knowledge), overlapEvidence(knowledge)]),
      centralityEvidence(knowledge, supervised?.frequencies),
      capitalEvidence(lexicon),
      contextEvidence(knowledge, domain),
      cueEvidence(knowledge),
      exampleEvidence(knowledge),
      frameEvidence(lexicon),
      argumentEvidence(lexicon),
    ],
    views: [alikeView(knowledge, neighbours), ...(supervised ? [] : [nearbyView(knowledge, neighbours)])],
    senseVectors: (synsets) => senseVectors(synsets, knowledge),
    lexicon,
    unlisted: supervised && unlistedOdds(supervised.window.meta.modernCounts, lexicon),
    solver,
  };
}

export async function loadDefaultSources(
  lexicon: Lexicon,
  { counts = true, thesaurus, vectors, neighbours }: MethodOptions,
  loading: Loading,
): Promise<Sources> {
  const [knowledge, solverModule, headModule, window] = await Promise.all([
    loadKnowledge(lexicon, loading),
    loadSolverModule(loading),
    loadHeadModule(loading),
    counts
      ? loadHeadPack<WindowMeta>(
          WINDOW_FILE,
          () => new URL("../../data/window.pack", import.meta.url),
          lexicon,
          loading,
        )
      : undefined,
  ]);
  const supervised = window && { frequencies: tagFrequencies(lexicon), window };
  const domain = await loadDomain({ thesaurus, vectors }, knowledge, loading);
  return { knowledge, solver: createSolver(solverModule), headModule, supervised, domain, neighbours };
}

export async function createDefaultMethod(
  lexicon: Lexicon,
  options: MethodOptions,
  loading: Loading,
): Promise<Method> {
  const [sources, weights] = await Promise.all([
    loadDefaultSources(lexicon, options, loading),
    options.counts === false
      ? loadWeights(
          NO_COUNTS_WEIGHTS_FILE,
          () => new URL("../../data/no-counts-weights.pack", import.meta.url),
          loading,
        )
      : loadWeights(WEIGHTS_FILE, () => new URL("../../data/default-weights.pack", import.meta.url), loading),
  ]);
  return Object.assign(logLinearMethod(defaultParts(sources), weights.senses, weights.readings), { sources });
}
