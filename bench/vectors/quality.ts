// `npx tsx bench/vectors/quality.ts FOLDER` sets our vectors beside gensim's, trained on the same words with
// the paper's settings. It takes about twenty minutes, so it keeps its files in FOLDER and reuses them.

import { existsSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { Command } from "commander";
import { parse } from "csv-parse/sync";
import { wordVectors } from "#internal/context/vectors/table.js";
import { formatTable } from "#internal/formats/table.js";
import { readVectorFile } from "#internal/node/vector-file.js";
import { scratchFile } from "../../test/support/files.js";
import { dataPath } from "../../test/support/needs.js";
import { runSensefield } from "../harness/processes.js";
import { corpusText, japaneseSentences } from "./corpora.js";
import { plainDot } from "./plain.js";
import { type Run, trainGensim, trainOurs } from "./trainers.js";

const TRAINERS: Record<string, (run: Run) => unknown> = {
  gensim: trainGensim,
  "jobs-1": (run) => trainOurs(run, 1),
  "jobs-2": (run) => trainOurs(run, 2),
};

function cosine(left: Float32Array, right: Float32Array): number {
  const product = (a: Float32Array, b: Float32Array): number => plainDot(a, 0, b, 0, a.length);
  return product(left, right) / Math.sqrt(product(left, left) * product(right, right));
}

/** Ranks about their mean. Ties share a rank. */
function centredRanks(values: readonly number[]): Float32Array {
  return Float32Array.from(values, (value) =>
    values.reduce((sum, other) => sum + Math.sign(value - other), 0),
  );
}

/** Spearman's correlation of cosines with people's judgements, over the pairs that have vectors. */
async function wordSimilarity(path: string): Promise<string> {
  const vectors = wordVectors(await readVectorFile(path));
  const vectorOf = (word: string): Float32Array => vectors.vector(vectors.indexOf(word));
  const rows: string[][] = parse(readFileSync(dataPath("ja/word-similarity-nouns.csv")), { from: 2 });
  const pairs = rows.filter(([first, second]) => vectors.indexOf(first) >= 0 && vectors.indexOf(second) >= 0);
  const found = pairs.map(([first, second]) => cosine(vectorOf(first), vectorOf(second)));
  const judged = pairs.map(([, , mean]) => Number(mean));
  return `${cosine(centredRanks(found), centredRanks(judged)).toFixed(3)} (${pairs.length} pairs)`;
}

/** With the `cwe` features, which are the vectors and nothing else. */
function topicAccuracy(path: string): string {
  const model = scratchFile("topics.model");
  runSensefield([
    "topic",
    "train",
    dataPath("ja/topics/train"),
    "--vectors",
    path,
    "--features",
    "cwe",
    "-o",
    model,
  ]);
  const { stdout } = runSensefield([
    "topic",
    "eval",
    dataPath("ja/topics/dev"),
    "--model",
    model,
    "--format",
    "json",
  ]);
  return (100 * (JSON.parse(stdout) as { accuracy: number }).accuracy).toFixed(1);
}

const [folder] = new Command().argument("<folder>").parse().args;
const corpus = join(folder, "corpus.txt");
mkdirSync(folder, { recursive: true });
if (!existsSync(corpus)) writeFileSync(corpus, corpusText(await japaneseSentences(1)));

const rows: string[][] = [];
for (const [name, train] of Object.entries(TRAINERS)) {
  const output = join(folder, `${name}.bin`);
  if (!existsSync(output)) train({ corpus, output, objective: "both", epochs: 5 });
  rows.push([name, await wordSimilarity(output), topicAccuracy(output)]);
}
console.log(
  formatTable(
    ["vectors", "word similarity", "topic accuracy"].map((title) => ({ title })),
    rows,
  ),
);
