// Tagging English: in process, and as the whole command.

import { existsSync } from "node:fs";
import { availableParallelism } from "node:os";
import { createTagger } from "sensefield";
import { scratchFile } from "../../test/support/files.js";
import { dataPath } from "../../test/support/needs.js";
import { runNode, runSensefield } from "../harness/processes.js";
import type { Measured, Suite } from "../harness/suite.js";
import { solvePlainly } from "../solver/plain.js";
import { seededMatrixProblem, semevalProblem } from "../solver/problems.js";
import { seededRecords, seededText } from "../tag/texts.js";

async function inProcess(suite: Suite): Promise<void> {
  const words = 5000;
  const tagger = await createTagger();
  const text = seededText(words);
  const problem = seededMatrixProblem();
  const outcome = await suite.compare({
    name: "tag 5,000 words, in process",
    subject: () => tagger.tag(text),
    baseline: () => solvePlainly(problem, 30, 30),
    against: "plain JavaScript solve, 30 updates",
    gated: true,
  });
  if (outcome)
    suite.report({ name: "raw text", value: (1000 * words) / outcome.subject.milliseconds, unit: "words/s" });
}

async function startUp(suite: Suite): Promise<void> {
  await suite.compare({
    name: "tag one sentence, whole process",
    subject: () => runSensefield(["tag"], { input: "Exotic plants threaten native trees." }),
    baseline: () => runNode(["-e", "0"]),
    against: "node -e 0",
    target: { timesSlower: 15 },
  });
}

async function benchmarkSet(suite: Suite): Promise<void> {
  const path = dataPath("en/eval/ALL.data.xml");
  const nouns = semevalProblem("nouns");
  if (!nouns || !existsSync(path)) return suite.skip("tagging ALL needs the evaluation data");
  await suite.compare({
    name: "tag ALL, whole process",
    subject: () => runSensefield(["tag", path, "--format", "key", "--jobs", "1"]),
    baseline: () => solvePlainly(nouns, 30, 500),
    against: "plain JavaScript solve of the nouns",
    target: { timesSlower: 2 },
    rounds: 3,
  });
}

async function twoJobs(suite: Suite): Promise<void> {
  if (availableParallelism() < 2) return suite.skip("--jobs 2 needs two cores");
  const path = scratchFile("records.jsonl", seededRecords(8000, 200));
  const outputs = new Set<string>();
  const withJobs = (jobs: string) => (): Measured => {
    const { stdout, ...measured } = runSensefield(["tag", path, "--format", "key", "--jobs", jobs]);
    if (outputs.add(stdout).size > 1) throw new Error("the output depends on --jobs");
    return measured;
  };
  await suite.compare({
    name: "tag 8,000 documents, --jobs 2",
    subject: withJobs("2"),
    baseline: withJobs("1"),
    against: "--jobs 1",
    target: { timesFaster: 1.7 },
    rounds: 2,
  });
}

async function longText(suite: Suite): Promise<void> {
  const ofWords = (words: number): (() => Measured) => {
    const path = scratchFile("long.txt", seededText(words));
    return () => runSensefield(["tag", path]);
  };
  await suite.compare({
    name: "tag a text of 1,000,000 words",
    subject: ofWords(1_000_000),
    baseline: ofWords(100_000),
    against: "100,000 words",
    target: { timesSlower: 12 },
    rounds: 1,
  });
}

export async function run(suite: Suite): Promise<void> {
  await inProcess(suite);
  if (suite.gating) return;
  await startUp(suite);
  if (suite.quick) return;
  await benchmarkSet(suite);
  await twoJobs(suite);
  await longText(suite);
}
