import { existsSync, readFileSync } from "node:fs";
import { gunzipSync } from "node:zlib";
import { loadLexicon } from "#internal/inventory/lexicon.js";
import { seededRandom } from "#internal/numeric/random.js";
import { scratchFile } from "../../test/support/files.js";
import { dataPath } from "../../test/support/needs.js";

const lexicon = await loadLexicon();

/** Whole sentences among WordNet's examples, which need no outside data and have a wide vocabulary. */
const SENTENCES = Array.from({ length: lexicon.synsetCount }, (_, synset) => lexicon.examples(synset))
  .flat()
  .filter((example) => example.split(" ").length >= 6)
  .map((example) => `${example[0].toUpperCase()}${example.slice(1)}.`);

/** Seeded English of at least so many words. */
export function seededText(words: number, seed = 1): string {
  const random = seededRandom(seed);
  const sentences: string[] = [];
  for (let count = 0; count < words;) {
    const sentence = SENTENCES[random.below(SENTENCES.length)];
    sentences.push(sentence);
    count += sentence.split(" ").length;
  }
  return sentences.join(" ");
}

/** Real text from Wikipedia where the data is present, and else seeded. Each word has the space after it. */
function wordsOfText(count: number): string[] {
  const path = dataPath("en/background/environment.txt.gz");
  const text = existsSync(path) ? gunzipSync(readFileSync(path)).toString() : seededText(count);
  return text.split(/(?<=\s)(?=\S)/, count);
}

export function textFile(words: number, skipped = 0): string {
  return scratchFile(
    "text.txt",
    wordsOfText(skipped + words)
      .slice(skipped)
      .join(""),
  );
}

export function recordsFile(count: number, words: number): string {
  const all = wordsOfText(count * words);
  const records = Array.from({ length: count }, (_, id) => ({
    id,
    text: all.slice(id * words, (id + 1) * words).join(""),
  }));
  return scratchFile("records.jsonl", records.map((record) => `${JSON.stringify(record)}\n`).join(""));
}
