import type { JobRequest, JobResult, Jobs, Reply } from "../protocol.js";
import type { Status } from "./status.js";

export interface Outcomes<Job extends keyof Jobs> {
  /** Shows a result, and returns a line about it for the status. */
  show(result: JobResult<Job>, request: JobRequest<Job>): string;
  /** Takes an earlier result away, since it no longer answers what the user asked. */
  clear(): void;
}

/** Runs one kind of job in a worker of its own. Of the requests made while it is busy, only the last is run. */
export function createRunner<Job extends keyof Jobs>(
  job: Job,
  status: Status,
  outcomes: Outcomes<Job>,
): (request: JobRequest<Job>) => void {
  let worker: Worker | undefined;
  let latest: JobRequest<Job>;
  let running: JobRequest<Job> | undefined;

  function fail(message: string): void {
    outcomes.clear();
    status.failed(message, () => run(latest));
  }

  function receive({ data: reply }: MessageEvent<Reply<JobResult<Job>>>): void {
    if ("progress" in reply) return status.loading(reply.progress);
    const isStale = running !== latest;
    running = undefined;
    if (isStale) run(latest);
    else if ("error" in reply) fail(reply.error);
    else status.done(outcomes.show(reply.result, latest));
  }

  function startWorker(): Worker {
    const started = new Worker("worker.js", { type: "module" });
    started.addEventListener("message", receive);
    started.addEventListener("error", (event) => {
      started.terminate();
      worker = running = undefined;
      fail(event.message || "worker.js could not be loaded.");
    });
    return started;
  }

  function run(request: JobRequest<Job>): void {
    latest = request;
    if (running) return;
    running = request;
    status.working();
    worker ??= startWorker();
    worker.postMessage({ job, request });
  }

  return run;
}
