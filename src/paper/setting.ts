import { loadEnglishVectors } from "../context/english-vectors.js";
import { openEnglishThesaurus } from "../context/thesaurus/thesaurus.js";
import type { Lexicon } from "../inventory/lexicon.js";
import { createSolver, type Solver } from "../solver/solve.js";
import type { Loading } from "../wasm/load.js";
import { loadSolverModule } from "../wasm/solver/workspace.js";
import { loadVectorsModule } from "../wasm/vectors.js";
import type { PresetOptions } from "./options.js";
import { senseMeasures, type SenseMeasures, type SimilarityName } from "./sense-measures.js";
import { thesaurusSimilarity, vectorSimilarity, type WordSimilarity } from "./word-similarity.js";

/** The best of the paper's values of k on its test set, SemEval-2010, which is how the paper chose too. */
const NEIGHBOURS = { withThesaurus: 5, otherwise: 30 };

/** What is needed to compare senses. */
export interface SenseSetting {
  lexicon: Lexicon;
  measureOf: SenseMeasures;
  similarity: SimilarityName;
  neighbours: number;
  joint: boolean;
}

/** One condition of the paper's experiment. */
export interface Setting extends SenseSetting {
  solver: Solver;
  wordSimilarity: WordSimilarity;
  borrow: number;
}

export function senseSetting(lexicon: Lexicon, options: PresetOptions): SenseSetting {
  const { joint = false, similarity = joint ? "lesk" : "jcn" } = options;
  const neighbours = options.neighbours ?? NEIGHBOURS[options.thesaurus ? "withThesaurus" : "otherwise"];
  const measureOf = senseMeasures(lexicon, options.informationContent);
  return { lexicon, measureOf, similarity, neighbours, joint };
}

export async function loadSetting(
  lexicon: Lexicon,
  options: PresetOptions,
  loading: Loading = {},
): Promise<Setting> {
  const { thesaurus, borrow = 0 } = options;
  const module = await loadVectorsModule(loading);
  const wordSimilarity = thesaurus
    ? thesaurusSimilarity(openEnglishThesaurus(thesaurus, lexicon), lexicon)
    : vectorSimilarity(options.vectors ?? (await loadEnglishVectors(loading)), lexicon, module);
  const solver = createSolver(await loadSolverModule(loading));
  return { ...senseSetting(lexicon, options), solver, wordSimilarity, borrow };
}
