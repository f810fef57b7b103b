import { Piscina } from "piscina";
import { TripleCounter, type TripleList } from "../../context/thesaurus/counts.js";
import { corpusBatches, type CorpusBatch, type CorpusFormat } from "../../formats/corpus-batches.js";
import { openText, type ReadOptions } from "../input.js";
import countBatch from "./count-batch.js";

export interface CorpusOptions extends ReadOptions {
  /** Default: by each file's extension, or else by its first lines. */
  input?: CorpusFormat;
  jobs: number;
}

/** The main thread counts this much text itself before workers are worth their start. */
const CHARACTERS_WITHOUT_WORKERS = 150_000;
/** Enough to keep a worker busy while its last result is merged. */
const BATCHES_PER_WORKER = 2;

async function* batchesOf(paths: readonly string[], options: CorpusOptions): AsyncGenerator<CorpusBatch> {
  for (const path of paths) {
    const format = options.input ?? (/\.conllu?(\.gz)?$/i.test(path) ? "conllu" : undefined);
    yield* corpusBatches(openText(path, options), format);
  }
}

/** Streams the files through the workers. Memory holds the distinct triples and a few batches. */
export async function countCorpus(paths: readonly string[], options: CorpusOptions): Promise<TripleList> {
  const counter = new TripleCounter();
  const running: Promise<TripleList>[] = [];
  const mergeUntil = async (left: number): Promise<void> => {
    for (const result of running.splice(0, Math.max(0, running.length - left))) counter.merge(await result);
  };
  let pool: Piscina<CorpusBatch, TripleList> | undefined;
  let characters = 0;
  try {
    for await (const batch of batchesOf(paths, options)) {
      characters += batch.text.length;
      if (options.jobs > 1 && characters > CHARACTERS_WITHOUT_WORKERS) {
        const filename = new URL("./count-batch.js", import.meta.url).href;
        pool ??= new Piscina({ filename, minThreads: 1, maxThreads: options.jobs, idleTimeout: Infinity });
      }
      const result = pool ? pool.run(batch) : countBatch(batch);
      // A failure is reported when its turn comes, so that the first in the corpus is the one shown.
      result.catch(() => {});
      running.push(result);
      await mergeUntil(pool ? BATCHES_PER_WORKER * options.jobs : 0);
    }
    await mergeUntil(0);
  } finally {
    await pool?.destroy();
  }
  return counter.list();
}
