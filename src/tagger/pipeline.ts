// The whole way from text to senses. The parts are made here, once, and handed to what needs them.
//
//   cut        a document is checked, its markup is read, and a long one becomes sections
//   analyse    the language finds the words of a section, their readings, and their candidate senses
//   annotate   the preset's method gives each candidate a probability
//              and the adapter revises those that a glossary, corrections or a corpus bear on
//   wordAt     a decided word is described for the caller, with offsets into the source

import type { Revision } from "../adaptation/adapter.js";
import { wordVectors } from "../context/vectors/table.js";
import { loadProseReader } from "../document/reader.js";
import { cohesionMeasure } from "../evidence/cohesion.js";
import { loadLexicon } from "../inventory/lexicon.js";
import { checkEnglishWords } from "../language/identify.js";
import { checkTokenCount } from "../language/language.js";
import { loadLanguage } from "../language/load.js";
import type { DecideOptions } from "../method/method.js";
import type { Adapter } from "./adaptation.js";
import type { Sources } from "./default-preset.js";
import { analyseSection, type Input, prepare, readInput, type Section } from "./input.js";
import type { Vocabulary } from "./lookup.js";
import type { PipelineOptions } from "./options.js";
import { checkOptions, createMethod, cutsSections, isPooled } from "./presets.js";
import { isLong, sectionsOf } from "./sections.js";
import { moveToSource } from "./source.js";
import { type Annotation, createWordMaker, type Prepared, type WordMaker } from "./words.js";

/** The steps are apart, for callers that stream. */
export interface Pipeline {
  vocabulary: Vocabulary;
  cut(input: Input): Section[];
  analyse(section: Section): Prepared;
  /** Both, for a document that is to stay whole. */
  prepare(input: Input): Prepared;
  /** Under `together`, each document comes with what its corpus made of it. */
  annotate(
    documents: readonly Prepared[],
    options: DecideOptions,
    revisions?: readonly Revision[][],
  ): Annotation[];
  wordAt: WordMaker;
  /** Under our own presets. */
  sources?: Sources;
  /** With a glossary, a learned file or `together`. */
  adapter?: Adapter;
}

/** Written out, since each spread would give its result a new shape, and the engine would compile its readers anew. */
function annotated(
  { given, prose, occurrences, origin, mentions }: Prepared,
  decisions: Annotation["decisions"],
): Annotation {
  return { given, prose, occurrences, origin, mentions, decisions };
}

export async function createPipeline(options: PipelineOptions, mayHaveMarkup = true): Promise<Pipeline> {
  checkOptions(options);
  const { preset = "default", wordnet, lang, data, onProgress, wasm, vectors, ...adjustments } = options;
  const loading = { data, onProgress, wasm };
  const princeton = await loadLexicon(loading);
  const lexicon = wordnet
    ? (await import("../inventory/layer/layer.js")).openLayer(wordnet as Uint8Array, princeton)
    : princeton;
  if (vectors && lexicon.language === "en") checkEnglishWords(vectors.words, lexicon, "the vectors are");
  const loadingMethod = createMethod(
    preset,
    lexicon,
    { ...adjustments, vectors: vectors && wordVectors(vectors) },
    loading,
  );
  const cohesion = loadingMethod.then(({ sources }) => sources && cohesionMeasure(sources.knowledge));
  const [readProse, language, method] = await Promise.all([
    loadProseReader(mayHaveMarkup),
    loadLanguage(lexicon, { ...loading, cohesion }, lang),
    loadingMethod,
    cohesion,
  ]);
  const { sources } = method;
  const vocabulary: Vocabulary = { lexicon, language };
  const { glossary, glossaryOnly = false, learned, together } = options;
  const adaptation = (glossary || learned || together) && (await import("./adaptation.js"));
  if (adaptation && glossary) vocabulary.terms = adaptation.openTerms(glossary, glossaryOnly, vocabulary);
  const adapter =
    adaptation && sources
      ? await adaptation.createAdapter(options, vocabulary, method, sources, loading)
      : undefined;
  const makeWord = createWordMaker(vocabulary);
  return {
    vocabulary,
    sources,
    adapter,
    cut(input) {
      const whole = readInput(input, readProse);
      return cutsSections(options) && isLong(input) ? sectionsOf(whole, vocabulary) : [whole];
    },
    analyse: (section) => analyseSection(section, vocabulary),
    prepare: (input) => prepare(input, vocabulary, readProse),
    annotate(documents, decideOptions, revisions) {
      if (adapter)
        return documents.map((each, at) =>
          annotated(each, adapter.decide(each, decideOptions, revisions?.[at])),
        );
      const all = documents.map(({ occurrences }) => occurrences);
      if (isPooled(preset)) checkTokenCount(all.reduce((sum, { length }) => sum + length, 0));
      return method(all, decideOptions).map((decisions, at) => annotated(documents[at], decisions));
    },
    wordAt(annotation, at, top) {
      const word = makeWord(annotation, at, top);
      if (word) moveToSource(word, annotation);
      return word;
    },
  };
}
