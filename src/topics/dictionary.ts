// The topic dictionary of section 3: for each topic, the words that belong to it.

import { InputError } from "../errors.js";
import { type DataOptions, loadData } from "../packs/load.js";
import { readPack, type Sections, writePack } from "../packs/pack.js";
import { openStringTable, writeStringTable } from "../packs/string-table.js";
import { wordKey } from "./spelling.js";

export interface TopicEntry {
  topic: string;
  word: string;
}

export interface TopicDictionary {
  /** Names, in order of first mention. A topic's number is its place here. */
  topics: string[];
  /** Each topic's words as they were written, in order. */
  words: string[][];
  /** The numbers of a word's topics, by `wordKey`. */
  topicsOf: Map<string, number[]>;
}

/** What usage.tsv and fields.tsv hold. Their first lines describe them. */
export interface UsageTables {
  /** By `wordKey`: the word's rows without the word, a line each. Their cues are keys too. */
  rowsOf(key: string): string | undefined;
  topics: string[];
}

const FILE = "topics.pack";
const FORMAT = {
  kind: "topic dictionary",
  version: 3,
  sections: { entries: Uint8Array, words: Uint8Array, rows: Uint8Array, topics: Uint8Array },
};

export function createDictionary(entries: Iterable<TopicEntry>): TopicDictionary {
  const numbers = new Map<string, number>();
  const words: string[][] = [];
  const topicsOf = new Map<string, number[]>();
  for (const { topic, word } of entries) {
    const number = numbers.get(topic) ?? words.push([]) - 1;
    numbers.set(topic, number);
    const key = wordKey(word);
    const listed = topicsOf.get(key) ?? [];
    if (listed.includes(number)) continue;
    topicsOf.set(key, [...listed, number]);
    words[number].push(word);
  }
  return { topics: [...numbers.keys()], words, topicsOf };
}

/** A section of a pack: one string a topic, with its name and its words on a line each. */
export function writeDictionarySection({ topics, words }: TopicDictionary): Uint8Array {
  return writeStringTable(topics.map((topic, number) => [topic, ...words[number]].join("\n")));
}

function stringsOf(section: Uint8Array, file: string): string[] {
  const table = openStringTable(section, file);
  return Array.from({ length: table.size }, (_, number) => table.at(number));
}

export function readDictionarySection(section: Uint8Array, file: string): TopicDictionary {
  const lists = stringsOf(section, file).map((list) => list.split("\n"));
  if (lists.length === 0) throw new InputError("damaged: its dictionary is empty", { file });
  return createDictionary(lists.flatMap(([topic, ...words]) => words.map((word) => ({ topic, word }))));
}

/** `usage` and `topics` are the rows of usage.tsv and fields.tsv. */
export function writeDictionaryPack(
  dictionary: TopicDictionary,
  usage: readonly string[],
  topics: readonly string[],
): Uint8Array {
  const byWord = new Map<string, { word: string; rows: string[] }>();
  for (const [word, topic, percent, cues = ""] of usage.map((row) => row.split("\t"))) {
    const own = byWord.get(wordKey(word)) ?? { word, rows: [] };
    byWord.set(wordKey(word), own);
    // Of two spellings of one word, the first has the say.
    if (own.word === word)
      own.rows.push([topic, percent, ...cues.split(" ").filter(Boolean).map(wordKey)].join("\t"));
  }
  const words = writeStringTable([...byWord.keys()]);
  const rows = writeStringTable(Array.from(byWord.values(), (own) => own.rows.join("\n")));
  const meta = { licence: "MIT", credit: "The topic dictionary of sensefield; model-labelled." };
  const entries = writeDictionarySection(dictionary);
  return writePack(FORMAT, {
    meta,
    sections: { entries, words, rows, topics: writeStringTable(topics) },
  });
}

async function loadSections(options: DataOptions): Promise<Sections<typeof FORMAT.sections>> {
  const bytes = await loadData(FILE, () => new URL("../../data/topics.pack", import.meta.url), options);
  return readPack(FORMAT, bytes, FILE).sections;
}

/** The built-in dictionary. */
export async function loadDictionary(options: DataOptions = {}): Promise<TopicDictionary> {
  return readDictionarySection((await loadSections(options)).entries, FILE);
}

export async function loadUsageTables(options: DataOptions): Promise<UsageTables> {
  const sections = await loadSections(options);
  const [words, rows] = [sections.words, sections.rows].map((section) => openStringTable(section, FILE));
  const rowsOf = (key: string): string | undefined => {
    const row = words.indexOf(key);
    return row < 0 ? undefined : rows.at(row);
  };
  return { rowsOf, topics: stringsOf(sections.topics, FILE) };
}
