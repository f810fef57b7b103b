import { setFlagsFromString } from "node:v8";
import { InputError } from "../../errors.js";
import type { Document } from "../../formats/document.js";
import { loadWriter } from "../../formats/tagged/writers.js";
import { MAX_CHARACTERS } from "../../tagger/input.js";
import type { TaggerOptions } from "../../tagger/options.js";
import { cutsSections, isPooled } from "../../tagger/presets.js";
import { isLong } from "../../tagger/sections.js";
import { mapInOrder } from "../map-in-order.js";
import { printDocuments, type Printed } from "../print-documents.js";
import {
  type BatchTagger,
  createBatchTagger,
  finished,
  type Outcome,
  type TagSettings,
  type Task,
} from "./batch.js";
import { type Batch, BATCH_SIZE, batchesOf, sizeOf } from "./batches.js";
import { createJoiner } from "./join.js";

export interface RunOptions {
  /** The most threads. */
  jobs: number;
  /** About how many characters of text the input has, or 0 if that is not known. */
  size: number;
  reject(message: string): void;
  /** Called as each batch is read. What it returns is told of each further part of that batch that is done. */
  track(): (part: number) => void;
}

/** A worker returns its output whole, so a larger task is done here, where the output can stream. */
const LARGEST_FOR_WORKER = 500_000;
/** Each thread loads its own data and warms up, which fewer characters than this do not repay. */
const WORTH_A_THREAD = { plain: 400_000, withEncoder: 10_000 };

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

function isHuge(task: Task): boolean {
  return (
    "documents" in task && task.documents.reduce((sum, each) => sum + sizeOf(each), 0) > LARGEST_FOR_WORKER
  );
}

/** Moves the files among the options, such as the model, to memory that all threads read. */
function shareFiles(options: TaggerOptions): void {
  for (const [name, file] of Object.entries(options)) {
    if (!(file instanceof Uint8Array)) continue;
    const shared = new Uint8Array(new SharedArrayBuffer(file.length));
    shared.set(file);
    Object.assign(options, { [name]: shared });
  }
}

/** The number of threads, which is settled once `grow` has been told of enough characters to repay a second. */
function planThreads(
  { tagger }: TagSettings,
  { jobs, size }: RunOptions,
): [Promise<number>, grow: (characters: number) => void] {
  const worth = tagger.model ? WORTH_A_THREAD.withEncoder : WORTH_A_THREAD.plain;
  let settle: ((threads: number) => void) | undefined;
  const threads = new Promise<number>((resolve) => (settle = resolve));
  let read = 0;
  const grow = (characters: number): void => {
    const known = Math.max(size, (read += characters));
    if (!settle || known < 2 * worth || jobs === 1 || isPooled(tagger.preset)) return;
    shareFiles(tagger);
    // Of a stream of short documents, there is no telling how many will follow.
    settle(Math.max(size, characters) < 2 * worth ? jobs : Math.min(jobs, Math.floor(known / worth)));
    settle = undefined;
  };
  grow(0);
  return [threads, grow];
}

/** Tags documents and prints them in order, holding only a few batches or sections at a time. */
export async function tagDocuments(
  documents: AsyncIterator<Document>,
  settings: TagSettings,
  options: RunOptions,
): Promise<void> {
  // Or else V8 learns that a section's objects outlive a collection, and puts them where they are seldom collected.
  setFlagsFromString("--no-allocation-site-pretenuring");
  const [jobs, grow] = planThreads(settings, options);
  let loading: Promise<BatchTagger> | undefined;
  const tagger = (): Promise<BatchTagger> => (loading ??= createBatchTagger(settings));

  async function tasksOf({ documents, revisions }: Batch): Promise<Task[]> {
    // A long document fills its batch, and so is the last.
    const last = documents.at(-1);
    if (!last || !cutsSections(settings.tagger) || !isLong(last.input)) return [{ documents, revisions }];
    const sections = (await tagger()).cut(last);
    return documents.length > 1 ? [{ documents: documents.slice(0, -1) }, ...sections] : sections;
  }

  /** One for each task that is under way, in order. Each is told what part of its task is done. */
  const reports: ((done: number) => void)[] = [];
  /** One for each batch that has been read, and is not yet tasks. */
  const advances: ((part: number) => void)[] = [];
  const { preset, together } = settings.tagger;
  const passes = together ? 2 : 1;
  async function* read(): AsyncGenerator<Batch> {
    for await (const batch of isPooled(preset)
      ? withinPooledLimit(documents)
      : batchesOf(documents, BATCH_SIZE)) {
      const advance = options.track();
      advances.push((part) => advance(part / passes));
      grow(batch.size);
      yield batch;
    }
  }
  async function* tracked(): AsyncGenerator<Task> {
    const workers = { jobs, tasksWithoutWorkers: 0 };
    const ready = together
      ? (await import("./together.js")).solvedTogether(read(), settings, workers, (at) => advances[at](1))
      : read();
    for await (const batch of ready) {
      const [advance] = advances.splice(0, 1);
      const tasks = await tasksOf(batch);
      for (const task of tasks) {
        let before = 0;
        reports.push((done) => {
          advance((done - before) / tasks.length);
          before = done;
        });
        yield task;
      }
    }
  }

  async function run(task: Task): Promise<Iterable<Outcome>> {
    if (!isHuge(task)) return finished((await tagger()).tag(task));
    // V8 lets a large heap grow fourfold between collections, which would double the peak.
    setFlagsFromString("--heap-growing-percent=25");
    return (await tagger()).tag(task, reports[0]);
  }

  const writer = await loadWriter(settings);
  const join = createJoiner(writer, options.reject);
  function* joined(outcomes: Iterable<Outcome>): Generator<Printed> {
    for (const outcome of outcomes) yield* join(outcome);
    reports.shift()?.(1);
  }
  async function* batches(): AsyncGenerator<Iterable<Printed>> {
    const worker = new URL("./worker.js", import.meta.url);
    const work = { run, worker, workerData: settings, jobs, tasksWithoutWorkers: 0, staysHere: isHuge };
    for await (const outcomes of mapInOrder(tracked(), work)) yield joined(outcomes);
  }
  await printDocuments(batches(), writer, settings.several);
}
