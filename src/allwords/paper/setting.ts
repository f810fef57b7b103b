import { loadEnglishVectors } from "../../context/english-vectors.js";
import { openThesaurus } from "../../context/thesaurus/thesaurus.js";
import type { Lexicon } from "../../lexicon/lexicon.js";
import type { Pos } from "../../lexicon/pos.js";
import { createSolver, type Solver } from "../../solver/solve.js";
import { loadModule } from "../../wasm/load.js";
import type { PresetOptions } from "./options.js";
import { senseMeasures, type SenseMeasure, type SimilarityName } from "./sense-measures.js";
import { thesaurusSimilarity, vectorSimilarity, type WordSimilarity } from "./word-similarity.js";

/** The paper's best. */
const NEIGHBOURS = 5;

/** One condition of the paper's experiment. */
export interface Setting {
  lexicon: Lexicon;
  solver: Solver;
  wordSimilarity: WordSimilarity;
  senseMeasures: (name: SimilarityName) => SenseMeasure;
  similarity: SimilarityName;
  neighbours: number;
  joint: boolean;
  borrow: number;
}

/** JCN needs a hierarchy, which only nouns have with nouns and verbs with verbs. */
export function senseMeasureFor(pos: Pos, { senseMeasures, similarity }: Setting): SenseMeasure {
  return senseMeasures(pos === "noun" || pos === "verb" ? similarity : "lesk");
}

export async function loadSetting(lexicon: Lexicon, options: PresetOptions): Promise<Setting> {
  const { thesaurus, neighbours = NEIGHBOURS, joint = false, borrow = 0 } = options;
  const module = await loadModule(options);
  const wordSimilarity = thesaurus
    ? thesaurusSimilarity(openThesaurus(thesaurus), lexicon)
    : vectorSimilarity(options.vectors ?? (await loadEnglishVectors(options)), lexicon, module);
  return {
    lexicon,
    solver: createSolver(module),
    wordSimilarity,
    senseMeasures: senseMeasures(lexicon, options.informationContent),
    similarity: options.similarity ?? (joint ? "lesk" : "jcn"),
    neighbours,
    joint,
    borrow,
  };
}
