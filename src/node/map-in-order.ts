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

/** The results of a stream of tasks, in order, with only a few in memory at a time. */
export async function* mapInOrder<Task, Result>(
  tasks: AsyncIterable<Task> | Iterable<Task>,
  work: Work<Task, Result>,
): AsyncGenerator<Result> {
  const running: Promise<Result>[] = [];
  let pool: Piscina<Task, Result> | undefined;
  let count = 0;
  try {
    for await (const task of tasks) {
      if (work.jobs > 1 && count++ >= work.tasksWithoutWorkers) pool ??= await startPool(work);
      const result = pool ? pool.run(task) : Promise.resolve(work.run(task));
      // A failure is thrown when its turn comes, so that the first in the input is the one shown.
      result.catch(() => {});
      running.push(result);
      if (!pool || running.length > TASKS_PER_WORKER * work.jobs) yield* running.splice(0, 1);
    }
    yield* running;
  } finally {
    await pool?.destroy();
  }
}
