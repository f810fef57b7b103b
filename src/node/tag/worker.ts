import { workerData } from "piscina";
import { createBatchTagger, type Outcome, type TagSettings } from "./batch.js";
import type { Batch } from "./batches.js";

const tagging = createBatchTagger(workerData as TagSettings);

export default async function tagBatch({ documents }: Batch): Promise<Outcome[]> {
  return Array.from((await tagging)(documents), (outcome) =>
    "fault" in outcome ? outcome : { pieces: [[...outcome.pieces].join("")] },
  );
}
