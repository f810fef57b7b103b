import type { Piscina } from "piscina";

export interface Work<Task, Result> {
  /** Does a task on this thread. */
  run: (task: Task) => Result | Promise<Result>;
  /** A module whose default export does the same. */
  worker: URL;
  /** What each worker is given once, at its start. */
  workerData?: unknown;
  jobs: number;
  /** This thread does so many tasks itself before workers are worth their start. */
  tasksWithoutWorkers: number;
  /** Marks a task that this thread must do in any case. */
  staysHere?: (task: Task) => boolean;
}

/** Enough to keep a worker busy while its last result is used. */
const TASKS_PER_WORKER = 2;

async function startPool<Task, Result>({
  worker,
  workerData,
  jobs,
}: Work<Task, Result>): Promise<Piscina<Task, Result>> {
  const { Piscina } = await import("piscina");
  return new Piscina({
    filename: worker.href,
    workerData,
    minThreads: 1,
    maxThreads: jobs,
    idleTimeout: Infinity,
  });
}

function settlesFirst(result: Promise<unknown>, other: Promise<unknown>): Promise<boolean> {
  return new Promise((resolve) => {
    result.finally(() => resolve(true)).catch(() => {});
    other.finally(() => resolve(false)).catch(() => {});
  });
}

/** The results of a stream of tasks, in order, with only a few in memory at a time. */
export async function* mapInOrder<Task, Result>(
  tasks: AsyncIterable<Task> | Iterable<Task>,
  work: Work<Task, Result>,
): AsyncGenerator<Result> {
  const source = (async function* () {
    yield* tasks;
  })();
  const running: Promise<Result>[] = [];
  let pool: Piscina<Task, Result> | undefined;
  try {
    for (let count = 0; ; count++) {
      const next = source.next();
      // While the input pauses, finished results go out: whoever writes to a pipe may be waiting for them.
      while (running.length > 0 && (await settlesFirst(running[0], next))) yield* running.splice(0, 1);
      const { done, value: task } = await next;
      if (done) break;
      if (work.jobs === 1 || count < work.tasksWithoutWorkers || work.staysHere?.(task)) {
        yield* running.splice(0);
        yield work.run(task);
        continue;
      }
      pool ??= await startPool(work);
      const result = pool.run(task);
      // A failure is thrown when its turn comes, so that the first in the input is the one shown.
      result.catch(() => {});
      if (running.push(result) > TASKS_PER_WORKER * work.jobs) yield* running.splice(0, 1);
    }
    yield* running;
  } finally {
    // Not awaited, since the source may be waiting for input.
    source.return().catch(() => {});
    await pool?.destroy();
  }
}
