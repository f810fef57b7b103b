import type { Piscina } from "piscina";
import { MAX_CHARACTERS } from "../../allwords/input.js";
import { isPooled } from "../../allwords/presets.js";
import { InputError } from "../../errors.js";
import type { Document } from "../../formats/document.js";
import type { Writer } from "../../formats/tagged/writer.js";
import { loadWriter } from "../../formats/tagged/writers.js";
import { print } from "../output.js";
import { type BatchTagger, createBatchTagger, type Outcome, type TagSettings } from "./batch.js";
import { type Batch, batchesOf } from "./batches.js";

export interface RunOptions {
  jobs: number;
  /** Workers start once this many characters have been seen. */
  workersAfter: number;
  reject(message: string): void;
  /** Called as each batch is taken up. What it returns is told what part of that batch is done. */
  track(): (done: number) => void;
}

const BATCH_SIZE = 32_000;
/** A worker returns its output whole, so a larger batch is tagged here, where the output can stream. */
const LARGEST_FOR_WORKER = 500_000;
const BATCHES_PER_JOB = 4;
const PRINT_SIZE = 65_536;

/** Prints outcomes in the writer's frame. Nothing is printed before the first, so a failed run prints nothing. */
function createPrinter(
  { opening = "", separator = "", closing = "" }: Writer,
  reject: RunOptions["reject"],
): { emit(outcomes: Iterable<Outcome>): Promise<void>; close(): Promise<void> } {
  let started = false;
  return {
    async emit(outcomes) {
      let text = "";
      for (const outcome of outcomes) {
        if ("fault" in outcome) {
          reject(outcome.fault);
          continue;
        }
        text += started ? separator : opening;
        started = true;
        for (const piece of outcome.pieces) {
          text += piece;
          if (text.length < PRINT_SIZE) continue;
          await print(text);
          text = "";
        }
      }
      await print(text);
    },
    close: () => print(started ? closing : process.exitCode ? "" : opening + closing),
  };
}

async function createPool(settings: TagSettings, jobs: number): Promise<Piscina<Document[], Outcome[]>> {
  const { Piscina } = await import("piscina");
  const filename = new URL("./worker.js", import.meta.url).href;
  // Two tasks each, so that a worker never waits for this thread to hand it the next.
  return new Piscina({
    filename,
    workerData: settings,
    minThreads: jobs,
    maxThreads: jobs,
    concurrentTasksPerWorker: 2,
    recordTiming: false,
  });
}

async function* withinPooledLimit(documents: AsyncIterator<Document>): AsyncGenerator<Batch> {
  const all: Batch = { documents: [], size: 0 };
  for await (const batch of batchesOf(documents, BATCH_SIZE)) {
    all.documents.push(...batch.documents);
    all.size += batch.size;
    if (all.size > MAX_CHARACTERS) {
      throw new InputError(
        `this preset solves all its input together, which is limited to ${MAX_CHARACTERS} characters; split it up`,
      );
    }
  }
  yield all;
}

/** Tags documents and prints them in order, holding only a few batches at a time. */
export async function tagDocuments(
  documents: AsyncIterator<Document>,
  settings: TagSettings,
  options: RunOptions,
): Promise<void> {
  const { jobs, workersAfter, reject, track } = options;
  const pooled = isPooled(settings.tagger.preset);
  const printer = createPrinter(await loadWriter(settings), reject);
  let here: BatchTagger | undefined;
  let pool: Piscina<Document[], Outcome[]> | undefined;
  /** Each settles when its batch has been printed. */
  const printing: Promise<void>[] = [];
  let seen = 0;
  try {
    for await (const batch of pooled ? withinPooledLimit(documents) : batchesOf(documents, BATCH_SIZE)) {
      const report = track();
      seen += batch.size;
      if (pooled || jobs === 1 || seen < workersAfter || batch.size > LARGEST_FOR_WORKER) {
        here ??= await createBatchTagger(settings);
        await printing.at(-1);
        await printer.emit(here(batch.documents, report));
        report(1);
        continue;
      }
      pool ??= await createPool(settings, jobs);
      const printed = Promise.all([pool.run(batch.documents), printing.at(-1)]).then(async ([outcomes]) => {
        await printer.emit(outcomes);
        report(1);
      });
      // A failure surfaces where the queue is awaited.
      printed.catch(() => {});
      if (printing.push(printed) > BATCHES_PER_JOB * jobs) await printing.shift();
    }
    await printing.at(-1);
    await printer.close();
  } finally {
    await pool?.destroy();
  }
}
