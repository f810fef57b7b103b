import { InputError, located, type Place, quote } from "../errors.js";
import { seededRandom } from "../numeric/random.js";
import { wordKey } from "./spelling.js";

/** A labelled sentence: in it, `word` belongs to `topic`. `file` and `line` serve messages. */
export interface TopicRow extends Place {
  topic: string;
  word: string;
  sentence: string;
  /** The topics that the file's `#` line offers for the word. */
  choices?: readonly string[];
}

/** Is told of a row or word that needs a look. The work goes on. */
export type Warn = (message: string) => void;

/** The label of a word that fits none of its topics. */
export const NO_TOPIC = "その他";

export const MAX_TOPICS_PER_WORD = 100;

const TRAINING_SHARE = 0.7;
const LEAST_FOUND = 0.4;
const FIELDS = ["topic", "word", "sentence"] as const;

export function lacksTarget(row: TopicRow): string {
  return located(`the sentence ${quote(row.sentence)} does not contain ${quote(row.word)}`, row);
}

/** Some sentences may lack their word. If most do, the columns are in another order. */
export function checkFound(found: number, rows: readonly TopicRow[]): void {
  if (found >= Math.max(1, Math.floor(LEAST_FOUND * rows.length))) return;
  const message = `only ${found} of ${rows.length} sentences contain their word`;
  throw new InputError(`${message}; are the columns topic, word, sentence?`, { file: rows[0].file });
}

/** The items under each key, in order of first mention. */
export function groupBy<Item>(items: readonly Item[], keyOf: (item: Item) => string): Map<string, Item[]> {
  const groups = new Map<string, Item[]>();
  for (const item of items) {
    const key = keyOf(item);
    const group = groups.get(key);
    if (group) group.push(item);
    else groups.set(key, [item]);
  }
  return groups;
}

/** Rows that a program made have been through no reader. */
function checkRows(rows: readonly TopicRow[]): void {
  if (!Array.isArray(rows))
    throw new InputError("expected a list of rows; readTopicRows makes one from text");
  rows.forEach((row: Partial<TopicRow> | undefined, at) => {
    const lacking = FIELDS.find((field) => typeof row?.[field] !== "string" || row[field].trim() === "");
    if (lacking) throw new InputError(`row ${at + 1} has no ${lacking}`);
  });
}

/** The rows of each word. The words are sorted, so that the order of the files changes nothing. */
export function rowsByWord(rows: readonly TopicRow[]): TopicRow[][] {
  checkRows(rows);
  const groups = [...groupBy(rows, (row) => wordKey(row.word))];
  return groups.sort(([first], [second]) => (first < second ? -1 : 1)).map(([, group]) => group);
}

/** The rows of each topic, commonest topic first. */
export function rowsByTopic<Row extends { topic: string }>(rows: readonly Row[]): Row[][] {
  const groups = [...groupBy(rows, (row) => row.topic).values()];
  return groups.sort((first, second) => second.length - first.length);
}

/** The split of section 6: of each word's rows, a seeded 70% for training and the rest for testing. */
export function splitTopicRows(rows: readonly TopicRow[], seed = 1): { train: TopicRow[]; test: TopicRow[] } {
  const random = seededRandom(seed);
  const words = rowsByWord(rows).map((group) => random.shuffled(group));
  const cut = (group: TopicRow[]): number => Math.round(TRAINING_SHARE * group.length);
  return {
    train: words.flatMap((group) => group.slice(0, cut(group))),
    test: words.flatMap((group) => group.slice(cut(group))),
  };
}
