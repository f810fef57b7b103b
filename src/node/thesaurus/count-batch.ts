// One batch's work. It is a worker's whole job, and the main thread's when there is little to do.

import { TripleCounter, type TripleList } from "../../context/thesaurus/counts.js";
import { emitDependencyTriples } from "../../context/thesaurus/dependencies.js";
import { emitPatternTriples } from "../../context/thesaurus/patterns.js";
import type { CorpusBatch } from "../../formats/corpus-batches.js";
import { parsedSentences } from "../../formats/parsed-sentences.js";
import type { EnglishAnalyser } from "../../text/english/analyser.js";

let analyser: Promise<EnglishAnalyser> | undefined;

/** Imported late: a parsed corpus needs neither the tagger nor the lexicon. */
async function loadAnalyser(): Promise<EnglishAnalyser> {
  const { loadLexicon } = await import("../../lexicon/lexicon.js");
  const { loadEnglishAnalyser } = await import("../../text/english/analyser.js");
  return loadEnglishAnalyser(await loadLexicon());
}

export default async function countBatch(batch: CorpusBatch): Promise<TripleList> {
  const counter = new TripleCounter();
  if (batch.format === "conllu") {
    for (const sentence of parsedSentences(batch)) emitDependencyTriples(sentence, counter.count);
  } else {
    const { sentences } = await (analyser ??= loadAnalyser());
    for (const sentence of sentences(batch.text)) emitPatternTriples(sentence, counter.count);
  }
  return counter.list();
}
