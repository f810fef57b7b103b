// Tagging English: in process, and as the whole command.

import { existsSync } from "node:fs";
import { join } from "node:path";
import { createTagger } from "sensefield";
import { dataPath } from "../../test/support/needs.js";
import { runNode, runSensefield } from "../harness/processes.js";
import { inRevision } from "../harness/revision.js";
import { PROJECT } from "../harness/run-suite.js";
import type { Suite } from "../harness/suite.js";
import { solvePlainly } from "../solver/plain.js";
import { seededMatrixProblem, semevalProblem } from "../solver/problems.js";
import { callTag } from "../tag/call.js";
import { compareJobs } from "../tag/command.js";
import { recordsFile, seededText, textFile } from "../tag/texts.js";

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

async function againstRevision(suite: Suite, path: string): Promise<void> {
  const revision = process.env.SENSEFIELD_AGAINST;
  if (!revision)
    return suite.skip("to compare with a git revision or a built folder, set SENSEFIELD_AGAINST");
  const inTree: ReturnType<typeof inRevision> = existsSync(join(revision, "build/js"))
    ? (work) => work(revision)
    : inRevision(revision);
  const warmUp = textFile(100_000, 100_000);
  const ways = {
    "API, first call": (root?: string) => callTag(path, { root }),
    "API, second text": (root?: string) => callTag(path, { root, warmUp }),
    command: (root = PROJECT) => runNode([join(root, "build/js/cli/main.js"), "tag", path, "--jobs", "1"]),
  };
  for (const [way, tag] of Object.entries(ways)) {
    await suite.compare({
      name: `tag 100,000 words, ${way}`,
      subject: () => tag(),
      baseline: () => inTree(tag),
      against: revision,
      target: { timesFaster: 1.6 },
      rounds: 3,
    });
  }
}

async function explained(suite: Suite, path: string): Promise<void> {
  const ways = {
    API: (explain: boolean) => callTag(path, { explain }),
    command: (explain: boolean) =>
      runSensefield(["tag", path, "--jobs", "1", ...(explain ? ["--explain"] : [])]),
  };
  for (const [way, tag] of Object.entries(ways)) {
    await suite.compare({
      name: `explain 100,000 words, ${way}`,
      subject: () => tag(true),
      baseline: () => tag(false),
      against: "no explanations",
      target: { timesSlower: 1.5 },
      rounds: 3,
    });
  }
}

async function longText(suite: Suite, short: string): Promise<void> {
  const long = textFile(1_000_000);
  await suite.compare({
    name: "tag 1,000,000 words, API",
    subject: () => callTag(long),
    baseline: () => callTag(short),
    against: "100,000 words",
    target: { timesSlower: 12 },
    rounds: 1,
  });
  suite.report({
    name: "its peak with top: 1",
    value: callTag(long, { top: 1 }).peakBytes / 1e6,
    unit: "MB",
  });
  await compareJobs(suite, "a text of 1,000,000 words", [long], 1.7);
}

export async function run(suite: Suite): Promise<void> {
  await inProcess(suite);
  if (suite.gating) return;
  await startUp(suite);
  if (suite.quick) return;
  await benchmarkSet(suite);
  const path = textFile(100_000);
  await againstRevision(suite, path);
  await explained(suite, path);
  await longText(suite, path);
  await compareJobs(
    suite,
    "8,000 documents",
    [recordsFile(8000, 200), "--format", "key", "--lang", "en"],
    1.7,
  );
}
