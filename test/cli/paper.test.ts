import { readFileSync } from "node:fs";
import { parseHTML } from "linkedom";
import { suite } from "uvu";
import * as assert from "uvu/assert";
import { sensefield } from "../support/command.js";
import { scratchFile } from "../support/files.js";
import { dataPath, needingData } from "../support/needs.js";

const test = suite("sensefield paper and report");
const withData = needingData(test);

function weightedRecall(corpus: string, gold: string, ...flags: string[]): number {
  const answers = sensefield(["tag", corpus, "--preset", "paper", "--format", "weighted-key", ...flags]);
  return JSON.parse(sensefield(["score", "-", gold, "--format", "json"], answers.stdout).stdout).recall;
}

const semeval = [
  dataPath("en/eval/semeval2010.data.xml"),
  dataPath("en/eval/semeval2010.gold.key.txt"),
] as const;

withData("the preset alone has a weighted recall of .49 on SemEval-2010", () => {
  const recall = weightedRecall(...semeval);
  assert.ok(recall >= 0.49, `recall is ${recall}`);
});

withData("and so has the preset with a thesaurus from the parsed background corpus", () => {
  const thesaurus = scratchFile("environment.thesaurus");
  sensefield(["thesaurus", dataPath("en/background/environment.conllu.gz"), "-o", thesaurus]);
  const recall = weightedRecall(...semeval, "--thesaurus", thesaurus);
  assert.ok(recall >= 0.49, `recall is ${recall}`);
});

const text = scratchFile(
  "<img src=x>.txt",
  "Exotic plants threaten native trees. Shrubs and flowers grow on the bank of the river.",
);
const gold = scratchFile(
  "gold.key",
  sensefield(["tag", text, "--preset", "first-sense", "--format", "key"]).stdout,
);

function reportAt(path: string) {
  const { document } = parseHTML(readFileSync(path, "utf8"));
  assert.is(document.querySelector("script, img, link"), null);
  assert.not.match(document.toString(), /NaN|undefined/);
  return document;
}

test("figure 4 and figure 6 agree with tag and score, on any text", () => {
  const output = scratchFile("paper.html");
  const { stdout } = sensefield([
    "paper",
    text,
    gold,
    "--neighbours",
    "2,inf",
    "--format",
    "json",
    "-o",
    output,
  ]);
  const { results, firstSense } = JSON.parse(stdout);
  assert.equal([results.length, firstSense.recall], [2 * 2 * 3, 1]);
  assert.ok(Math.abs(results[0].recall - weightedRecall(text, gold, "--neighbours", "2")) < 1e-5);
  const content = reportAt(output).documentElement.textContent!;
  for (const figure of [4, 5, 6, 7]) assert.match(content, `(figure ${figure})`);
  assert.match(content, `to ${(100 * results[3].recall).toFixed(1)}% on the key`);
});

test("a report without a key draws figure 5 for each class, and shows a file's name as text", () => {
  const output = scratchFile("run.html");
  assert.is(sensefield(["report", text, "-o", output]).status, 0);
  const document = reportAt(output);
  assert.is(document.querySelectorAll("figure > svg").length, 3 * 3);
  assert.match(document.querySelector("p")!.textContent!, "<img src=x>.txt");
  assert.not.match(document.documentElement.textContent!, "figure 7");
});

test("another corpus's key, and an input as the output, are refused", () => {
  assert.match(
    sensefield(["paper", text, scratchFile("other.key", "a bank%1:14:00::")]).stderr,
    "answers no instance",
  );
  assert.match(sensefield(["report", text, "--key", gold, "-o", gold]).stderr, "also an input");
});

test.run();
