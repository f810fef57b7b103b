import { COMPARED_PRESETS, type MethodComparison, type Recall } from "../evaluate/paper/comparison.js";
import { percentWithInterval } from "./score-table.js";
import type { Column } from "./table.js";

export const COMPARISON_COLUMNS: Column[] = [
  { title: "similarity" },
  ...["k", ...COMPARED_PRESETS].map((title): Column => ({ title, align: "right" })),
];

export function neighboursLabel(neighbours: number): string {
  return neighbours === Infinity ? "inf" : String(neighbours);
}

function cell(result: Recall | undefined): string {
  return result ? percentWithInterval(result.recall, result.interval) : "-";
}

/** Figure 4 as a row for each similarity and k. */
export function comparisonRows({ results }: MethodComparison): string[][] {
  const rows = new Map<string, string[]>();
  for (const { similarity, neighbours } of results) {
    const inRow = results.filter((each) => each.similarity === similarity && each.neighbours === neighbours);
    const cells = COMPARED_PRESETS.map((preset) => cell(inRow.find((each) => each.preset === preset)));
    rows.set(similarity + neighbours, [similarity, neighboursLabel(neighbours), ...cells]);
  }
  return [...rows.values()];
}

export function comparisonNote({ firstSense, random }: MethodComparison): string {
  return `Weighted recall in percent, with 95% intervals. First sense: ${cell(firstSense)}. Random: ${cell(random)}.`;
}
