import { workerData } from "piscina";
import type { Document } from "../../formats/document.js";
import { createBatchTagger, type Outcome, type TagSettings } from "./batch.js";

const tagging = createBatchTagger(workerData as TagSettings);

export default async function tagBatch(documents: Document[]): Promise<Outcome[]> {
  return Array.from((await tagging)(documents), (outcome) =>
    "fault" in outcome ? outcome : { pieces: [[...outcome.pieces].join("")] },
  );
}
