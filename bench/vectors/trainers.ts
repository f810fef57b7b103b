// The two trainers, with the same settings, from a file of words between spaces to a binary vector file.

import { fileURLToPath } from "node:url";
import { PYTHON, runProgram, runSensefield } from "../harness/processes.js";
import type { Measured } from "../harness/suite.js";

export interface Run {
  corpus: string;
  output: string;
  objective: string;
  epochs: number;
}

/** Times the whole process. */
export function trainOurs({ corpus, output, objective, epochs }: Run, jobs: number): Measured {
  const flags = ["--objective", objective, "--epochs", String(epochs), "--jobs", String(jobs)];
  return runSensefield(["vectors", "train", corpus, "--lang", "none", "-o", output, ...flags]);
}

/** Leaves out Python's start and its imports. */
export function trainGensim({ corpus, output, objective, epochs }: Run): Measured {
  const script = fileURLToPath(new URL("./peer.py", import.meta.url));
  const env = { OPENBLAS_NUM_THREADS: "1" };
  return {
    milliseconds: Number(
      runProgram(PYTHON, [script, corpus, output, objective, String(epochs)], { env }).stdout,
    ),
  };
}
