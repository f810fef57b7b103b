import type { TopicEvaluation, TopicMeasures } from "../evaluate/topics.js";
import { percent, percentWithInterval } from "./score-table.js";
import { type Column, formatTable } from "./table.js";

const CONFUSIONS_SHOWN = 3;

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
