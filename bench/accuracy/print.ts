import { formatTable } from "#internal/formats/table.js";

/** The first column holds names, and the rest figures. */
export function printTable(title: string, titles: readonly string[], rows: readonly string[][]): void {
  const columns = titles.map((name, at) => ({ title: name, align: at === 0 ? "left" : "right" }) as const);
  console.log(`${title}\n\n${formatTable(columns, rows)}`);
}
