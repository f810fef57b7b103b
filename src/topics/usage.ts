// What is known of the built-in dictionary's words: how often each has which topic, or none, and beside what words.

import type { TopicDictionary, UsageTables } from "./dictionary.js";
import { NO_TOPIC } from "./rows.js";
import { wordKey } from "./spelling.js";

export interface Usage {
  /** Whether the key is an idiom or another phrase that has no topic, whatever its words have. */
  isIdiom(key: string): boolean;
  /** The odds of each of these topics for a word. They may include `NO_TOPIC`. */
  odds(key: string, topics: readonly string[]): number[];
  /** By key, the words that stand with this one, and under which of its topics. */
  cuesOf(key: string): ReadonlyMap<string, readonly string[]> | undefined;
  /** Whether two topics share a field, as baseball and tennis do. */
  areRelated(first: string, second: string): boolean;
}

interface WordUsage {
  percents: Map<string, number>;
  cues: Map<string, string[]>;
}

// These were chosen on the tuning half of the everyday sentences.
/** The percentage of a topic that a word's rows leave out, and of one that the user has added. */
const PERCENT = { rare: 0.3, own: 200 };
/** Against the likeliest topic of a word that has no rows. */
const NO_TOPIC_ODDS = 0.15;
const COMMONNESS: Record<string, number> = { common: 1, middling: 0.4, rare: 0.15 };
/** A topic's first words are its most typical, and count this much more. */
const TYPICAL = { words: 8, factor: 5 };

function parsed(rows: string): WordUsage {
  const usage: WordUsage = { percents: new Map(), cues: new Map() };
  for (const [topic, percent, ...cues] of rows.split("\n").map((row) => row.split("\t"))) {
    usage.percents.set(topic, Number(percent));
    for (const cue of cues) if (!usage.cues.get(cue)?.push(topic)) usage.cues.set(cue, [topic]);
  }
  return usage;
}

/** Nothing, unless the dictionary has half the built-in topics, as an edited copy has. */
export function usageOf(dictionary: TopicDictionary, tables: UsageTables): Usage | undefined {
  const cellsOf = (row: string): string[][] => row.split("\t").map((cell) => cell.match(/\S+/g) ?? []);
  const known = new Map(
    tables.topics.map(cellsOf).map(([[topic], [level], fields = []]) => [topic, { level, fields }]),
  );
  if (2 * dictionary.topics.filter((topic) => known.has(topic)).length < known.size) return undefined;

  const words = new Map<string, WordUsage>();
  const usageOfWord = (key: string): WordUsage | undefined => {
    const rows = words.has(key) ? undefined : tables.rowsOf(key);
    if (rows !== undefined) words.set(key, parsed(rows));
    return words.get(key);
  };
  const typical = new Map(
    dictionary.topics.map((topic, at) => [topic, dictionary.words[at].slice(0, TYPICAL.words).map(wordKey)]),
  );
  const areRelated = (first: string, second: string): boolean =>
    known.get(first)?.fields.some((field) => known.get(second)?.fields.includes(field)) ?? false;
  const commonness = (key: string, topic: string): number =>
    COMMONNESS[known.get(topic)?.level ?? "common"] *
    (typical.get(topic)?.includes(key) ? TYPICAL.factor : 1);

  return {
    areRelated,
    isIdiom: (key) => !dictionary.topicsOf.has(key) && usageOfWord(key)?.percents.get(NO_TOPIC) === 100,
    cuesOf: (key) => usageOfWord(key)?.cues,
    odds(key, topics) {
      const percents = usageOfWord(key)?.percents;
      // A topic of the user's own was listed on purpose, so it outweighs even a usual lack of topic.
      const isOwn = (topic: string): boolean => topic !== NO_TOPIC && !known.has(topic);
      if (percents)
        return topics.map((topic) => percents.get(topic) ?? (isOwn(topic) ? PERCENT.own : PERCENT.rare));
      const weights = topics.map((topic) => (topic === NO_TOPIC ? 0 : commonness(key, topic)));
      const greatest = Math.max(...weights) || 1;
      return topics.map((topic, at) => {
        if (topic === NO_TOPIC) return NO_TOPIC_ODDS / Math.sqrt(greatest);
        return isOwn(topic) ? 1 : weights[at] / greatest;
      });
    },
  };
}
