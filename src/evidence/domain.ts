// Adapting to a domain without labels, after Agirre, López de Lacalle and Soroa (2009): the words that the
// domain uses in the same way as a word are further context for it.

import { openEnglishThesaurus, type Thesaurus } from "../context/thesaurus/thesaurus.js";
import { createNearestSearch } from "../context/vectors/nearest.js";
import type { WordVectors } from "../context/word-vectors.js";
import type { Pos } from "../inventory/pos.js";
import { lemmaSpelling } from "../language/english/spelling.js";
import type { Occurrence } from "../language/language.js";
import type { Loading } from "../wasm/load.js";
import { loadVectorsModule } from "../wasm/vectors.js";
import type { Knowledge } from "./knowledge/knowledge.js";
import { CONTEXT_VECTOR_LENGTH } from "./knowledge/senses-pack.js";
import { contentRows, rarestRow } from "./knowledge/word-rows.js";

const SIMILAR_WORDS = 30;

export interface DomainOptions {
  /** A file from `sensefield thesaurus`, built from the domain's text. */
  thesaurus?: Uint8Array;
  /** Word vectors that were trained on the domain's text. */
  vectors?: WordVectors;
}

export interface Domain {
  /** Stores the mean of the words that are like this one in the `domain` row. */
  gather(occurrence: Occurrence): void;
}

type SimilarWords = (lemma: string, pos: Pos) => { lemma: string; similarity: number }[];

function fromThesaurus(thesaurus: Thesaurus): SimilarWords {
  return (lemma, pos) => thesaurus.nearest(lemma, pos, SIMILAR_WORDS);
}

function fromVectors(vectors: WordVectors, module: WebAssembly.Module): SimilarWords {
  const nearest = createNearestSearch(module, vectors);
  return (lemma) => {
    const row = vectors.indexOf(lemma);
    const found = row < 0 ? [] : nearest(vectors.vector(row), SIMILAR_WORDS + 1);
    return found.map(({ word, similarity }) => ({ lemma: lemmaSpelling(word), similarity }));
  };
}

export async function loadDomain(
  { thesaurus, vectors }: DomainOptions,
  knowledge: Knowledge,
  loading: Loading,
): Promise<Domain | undefined> {
  if (!thesaurus && !vectors) return undefined;
  const { lexicon, words, empty, space, rows } = knowledge;
  const sources: SimilarWords[] = [];
  if (thesaurus) sources.push(fromThesaurus(openEnglishThesaurus(thesaurus, lexicon)));
  if (vectors) sources.push(fromVectors(vectors, await loadVectorsModule(loading)));
  /** By a word's first sense, so it is bounded by the lexicon. */
  const known = new Map<number, Int8Array>();

  const addSimilar = (lemma: string, pos: Pos): void => {
    for (const similar of sources.flatMap((source) => source(lemma, pos))) {
      if (similar.similarity <= 0 || lexicon.baseForms(similar.lemma, pos).includes(lemma)) continue;
      space.add(rarestRow(contentRows(similar.lemma, words, empty)), similar.similarity);
    }
  };
  return {
    gather({ candidates, lemma, pos }) {
      const stored = known.get(candidates[0]);
      if (stored) return space.setRow(rows.domain, stored);
      addSimilar(lemma, pos as Pos);
      space.store(rows.domain, CONTEXT_VECTOR_LENGTH);
      known.set(candidates[0], space.row(rows.domain).slice());
    },
  };
}
