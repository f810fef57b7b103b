import type { Interval } from "../evaluate/bootstrap.js";
import type { Comparison, Measures, Score } from "../evaluate/score.js";
import { formatTable, type Column } from "./table.js";

export function percent(value: number): string {
  return (100 * value).toFixed(1);
}

/** A share and its interval as percentages: `65.2 [64.1, 66.3]`. */
export function percentWithInterval(value: number, [low, high]: Interval): string {
  return `${percent(value)} [${percent(low)}, ${percent(high)}]`;
}

function columns(...titles: string[]): Column[] {
  return [{ title: "words" }, ...titles.map((title): Column => ({ title, align: "right" }))];
}

export function scoreTable(rows: readonly [label: string, Score][]): string {
  const cell = (score: Score, name: keyof Measures): string =>
    percentWithInterval(score[name], score.intervals[name]);
  return formatTable(
    columns("instances", "answered", "precision", "recall", "F1"),
    rows.map(([label, score]) => [
      label,
      String(score.instances),
      String(score.answered),
      cell(score, "precision"),
      cell(score, "recall"),
      cell(score, "f1"),
    ]),
  );
}

export function comparisonTable(rows: readonly [label: string, Comparison][]): string {
  return formatTable(
    columns("other F1", "difference", "p"),
    rows.map(([label, { otherF1, difference, interval, pValue }]) => [
      label,
      percent(otherF1),
      (difference > 0 ? "+" : "") + percentWithInterval(difference, interval),
      pValue.toFixed(3),
    ]),
  );
}
