import type { TopicEvaluation, TopicMeasures } from "../evaluate/topics.js";
import type { TopicWord } from "../topics/tagger.js";
import { percent, percentWithInterval } from "./score-table.js";
import { type Column, formatTable } from "./table.js";

/** A topic is shown if it is at least this likely, against the best. */
const RIVAL = 0.2;
const RELATED_SHOWN = 5;
const CONFUSIONS_SHOWN = 3;

/** A line for each word's best topic, and one for each rival, or with `all` for every other topic. */
export function topicTable(words: readonly TopicWord[], all = false): string {
  const rows = words.flatMap(({ text, topics }) =>
    topics
      .filter(({ probability }) => all || probability >= RIVAL * topics[0].probability)
      .map(({ topic, probability, related }, rank) => [
        rank === 0 ? text : "",
        topic,
        probability.toFixed(2),
        related.slice(0, RELATED_SHOWN).join("、"),
      ]),
  );
  const columns: Column[] = [
    { title: "word" },
    { title: "topic" },
    { title: "probability", align: "right" },
    { title: "related words" },
  ];
  return formatTable(columns, rows);
}

function measureCells({ rows, accuracy, macroF1, mostFrequentTopic }: TopicMeasures): string[] {
  return [String(rows), ...[accuracy, macroF1, mostFrequentTopic].map(percent)];
}

export function evaluationTables(evaluation: TopicEvaluation): string {
  const titles = ["rows", "accuracy", "macro-F1", "most frequent"];
  const byWord = formatTable(
    [
      { title: "word" },
      ...titles.map((title): Column => ({ title, align: "right" })),
      { title: "confusions (label → answer)" },
    ],
    evaluation.words.map((word) => [
      word.word,
      ...measureCells(word),
      word.confusions
        .slice(0, CONFUSIONS_SHOWN)
        .map(({ gold, predicted, count }) => `${gold} → ${predicted} ${count}`)
        .join(", "),
    ]),
  );
  const overall = formatTable(
    [{ title: "all words" }, { title: "" }],
    [
      ["rows", String(evaluation.rows)],
      ["accuracy [95% interval]", percentWithInterval(evaluation.accuracy, evaluation.interval)],
      ["macro-F1", percent(evaluation.macroF1)],
      ["most frequent topic", percent(evaluation.mostFrequentTopic)],
      ["chance", percent(evaluation.chance)],
      ["calibration error", evaluation.calibrationError.toFixed(3)],
    ],
  );
  return `${byWord}\n${overall}`;
}
