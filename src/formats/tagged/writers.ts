import type { Writer, WriterOptions } from "./writer.js";

/** Only the writer in use is loaded: the table's needs tables of character widths. */
export async function loadWriter({ format, several, width }: WriterOptions): Promise<Writer> {
  switch (format) {
    case "table":
      return (await import("./table.js")).tableWriter(several, width);
    case "json":
      return (await import("./json.js")).jsonWriter(several);
    case "jsonl":
      return (await import("./json.js")).jsonLinesWriter;
    case "key":
    case "weighted-key":
      return (await import("./key.js")).keyWriter(format === "weighted-key");
    case "conllu":
      return (await import("./conllu.js")).conlluWriter;
    case "html":
      return (await import("./html.js")).htmlWriter(several);
  }
}
