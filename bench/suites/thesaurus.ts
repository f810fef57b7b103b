import { existsSync } from "node:fs";
import { scratchFile } from "../../test/support/files.js";
import { dataPath } from "../../test/support/needs.js";
import { runSensefield } from "../harness/processes.js";
import type { Suite } from "../harness/suite.js";

const CORPORA = { "parsed text": "environment.conllu.gz", "plain text": "environment.txt.gz" };

export async function run(suite: Suite): Promise<void> {
  if (suite.quick || suite.gating) return;
  const output = scratchFile("bench.thesaurus");
  for (const [kind, file] of Object.entries(CORPORA)) {
    const corpus = dataPath(`en/background/${file}`);
    if (!existsSync(corpus)) {
      suite.skip(`a thesaurus from ${kind} needs the evaluation data`);
      continue;
    }
    const build = (jobs: string): unknown =>
      runSensefield(["thesaurus", corpus, "-o", output, "--jobs", jobs]);
    await suite.compare({
      name: `2.7 million words of ${kind}, --jobs 2`,
      subject: () => build("2"),
      baseline: () => build("1"),
      against: "--jobs 1",
      rounds: 2,
    });
  }
}
