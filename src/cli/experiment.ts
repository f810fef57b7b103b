// What `paper` and `report` share: reading a corpus, its key and the files that the flags name, and drawing a run.

import { basename } from "node:path";
import type { Command } from "commander";
import { prepare } from "../tagger/input.js";
import { checkTokenCount } from "../language/language.js";
import { firstSenseMethod } from "../paper/context-free.js";
import { optionConflict } from "../paper/options.js";
import { loadSetting } from "../paper/setting.js";
import { wordVectors } from "../context/vectors/table.js";
import { loadProseReader } from "../document/reader.js";
import { InputError } from "../errors.js";
import { checkGold, checkSameWords } from "../evaluate/check-answers.js";
import type { Key } from "../evaluate/key.js";
import type { MethodComparison } from "../evaluate/paper/comparison.js";
import { weightedAnswers, type Corpus, type Experiment } from "../evaluate/paper/corpus.js";
import { traceRun } from "../evaluate/paper/trace.js";
import { hasMarkup, type InputFormat } from "../formats/document-formats.js";
import { readKey } from "../formats/key-file.js";
import { occurrenceIds } from "../formats/tagged/key.js";
import type { TextSource } from "../formats/text-source.js";
import { loadLexicon, type Lexicon } from "../inventory/lexicon.js";
import { readDocumentFiles } from "../node/documents.js";
import { displayName, openText } from "../node/input.js";
import { checkOutput, writeWhole } from "../node/output.js";
import { loadEnglish } from "../language/english/occurrences.js";
import { checkEnglishWords } from "../language/identify.js";
import { warn } from "./messages.js";
import { withProgress } from "./progress.js";
import { checkStandardInput } from "./standard-input.js";
import { type MethodFlags, readMethodOptions } from "./tagger-options.js";

interface ExperimentFlags extends MethodFlags {
  input?: InputFormat;
  output?: string;
}

async function readCorpus(
  paths: readonly string[],
  flags: ExperimentFlags,
  lexicon: Lexicon,
): Promise<Corpus> {
  const vocabulary = { lexicon, language: await loadEnglish(lexicon, {}, flags.lang) };
  const documents: Corpus["documents"][number][] = [];
  const ids: Corpus["ids"][number][] = [];
  const readProse = await loadProseReader(hasMarkup(paths, flags));
  let tokens = 0;
  const reject = (fault: InputError): never => {
    throw fault;
  };
  for await (const { id, input, place } of readDocumentFiles(paths, {
    format: flags.input,
    encoding: flags.encoding,
    uniqueIds: true,
    reject,
  })) {
    try {
      const prepared = prepare(input, vocabulary, readProse);
      tokens += prepared.occurrences.length;
      checkTokenCount(tokens);
      documents.push(prepared.occurrences);
      ids.push(occurrenceIds(id, prepared));
    } catch (error) {
      throw error instanceof InputError ? new InputError(error.message, place) : error;
    }
  }
  if (
    documents.some((document) => document.some(({ asked, candidates }) => asked && candidates.length > 0))
  ) {
    return { documents, ids };
  }
  throw new InputError("no word to disambiguate", { file: paths.map(displayName).join(", ") });
}

/** A gold key, which must be this corpus's. */
async function readGold(source: TextSource, corpus: Corpus, lexicon: Lexicon): Promise<Key> {
  const gold = await readKey(source);
  checkGold(gold);
  const key = weightedAnswers(firstSenseMethod(), corpus, lexicon);
  checkSameWords({ name: "the corpus", key, lines: new Map() }, gold);
  const missing = [...gold.key.keys()].filter((id) => !key.has(id)).length;
  if (missing > 0) {
    warn(
      `${gold.name}: ${missing} of ${gold.key.size} instances have no word with senses in the corpus, which lowers recall`,
    );
  }
  return gold.key;
}

/** `key` is the gold key's path. `neighbours` is the k of the run that a report draws. */
export async function loadExperiment(
  command: Command,
  paths: readonly string[],
  key?: string,
  neighbours?: number,
): Promise<Experiment> {
  const flags = command.opts<ExperimentFlags>();
  checkStandardInput(command);
  const conflict = optionConflict(flags);
  if (conflict) command.error(`error: ${conflict}`);
  const inputs = [...paths, key, flags.thesaurus, flags.vectors, flags.informationContent];
  if (flags.output !== undefined) await checkOutput(flags.output, "report", inputs);
  const lexicon = await loadLexicon();
  const corpus = await readCorpus(paths, flags, lexicon);
  const { vectors, ...options } = await readMethodOptions(flags);
  if (vectors) checkEnglishWords(vectors.words, lexicon, "the vectors are");
  const setting = await loadSetting(lexicon, {
    ...options,
    neighbours,
    vectors: vectors && wordVectors(vectors),
  });
  const gold = key === undefined ? undefined : await readGold(openText(key, flags), corpus, lexicon);
  const names = paths.map((path) => basename(displayName(path))).join(", ");
  const source = basename(flags.thesaurus ?? flags.vectors ?? "the built-in word vectors");
  const description = `${names}, with word similarity from ${source}. Figures are numbered as in Tanigaki, Munaka and Sagisaka (2016).`;
  return { corpus, setting, gold, description };
}

export async function writeReport(
  path: string,
  experiment: Experiment,
  comparison?: MethodComparison,
): Promise<void> {
  const parts = await withProgress("solving", 1, async (advance) => traceRun(experiment, advance));
  const { reportPage } = await import("../formats/report/run.js");
  await writeWhole(path, reportPage(experiment, parts, comparison));
}
