// Floors just under the figures of docs/accuracy.md, so that a change which loses accuracy fails.

import { suite } from "uvu";
import * as assert from "uvu/assert";
import { createTagger } from "sensefield";
import { calibrationError } from "#internal/evaluate/calibration.js";
import { measure } from "#internal/evaluate/score.js";
import { asLists, asPlainText, readCorpus } from "#internal/node/training/labelled.js";
import { accuracy, answer, readTestText } from "../../bench/accuracy/outcomes.js";
import { loadJapaneseMethods } from "../../bench/accuracy/wordnets.js";
import { sensefield } from "../support/command.js";
import { scratchFile } from "../support/files.js";
import { dataPath, hasData, needingData, needingHub } from "../support/needs.js";

const test = suite("accuracy");
const withData = needingData(test);
const tagger = await createTagger();

const atLeast = (found: number, floor: number) => assert.ok(found >= floor, `${found} is under ${floor}`);

function f1OfCommand(set: string, ...flags: string[]) {
  const { stdout } = sensefield(["tag", dataPath(`en/eval/${set}.data.xml`), "--format", "key", ...flags]);
  const gold = dataPath(`en/eval/${set}.gold.key.txt`);
  return JSON.parse(
    sensefield(["score", scratchFile("answers.key", stdout), gold, "--format", "json"]).stdout,
  ).f1;
}

withData("F1 on ALL", () => atLeast(f1OfCommand("ALL"), 0.765));

withData("F1 on ALL without counts", () => atLeast(f1OfCommand("ALL", "--no-counts"), 0.69));

withData("F1 on SemEval-2010", () => atLeast(f1OfCommand("semeval2010"), 0.64));

withData("on ALL from plain text, F1 holds and the confidence is calibrated", async () => {
  const plain = answer((await readCorpus("en/eval/ALL")).map(asPlainText), tagger);
  atLeast(measure(plain).f1, 0.725);
  assert.ok(calibrationError(plain.filter(({ attempted }) => attempted)) <= 0.03);
});

(hasData ? needingHub(test) : withData)("the accurate preset's F1", () => {
  atLeast(f1OfCommand("ALL", "--preset", "accurate"), 0.795);
  atLeast(f1OfCommand("semeval2010", "--preset", "accurate"), 0.69);
});

test("a plain cue finds a rare sense, and a common sense needs none", async () => {
  const balanced = await readTestText("balanced");
  atLeast(accuracy(answer(balanced, tagger)), 0.9);
  atLeast(accuracy(answer(asLists(balanced), tagger)), 0.87);
  atLeast(accuracy(answer(await readTestText("everyday"), tagger)), 0.77);
  atLeast(accuracy(answer(await readTestText("technical"), tagger)), 0.81);
});

withData("Japanese senses on JSemCor, with and without counts", async () => {
  const dev = await readCorpus("ja/jsemcor/dev");
  const [, , ...methods] = await loadJapaneseMethods();
  methods.forEach((method, at) => {
    const answers = method(dev).map(({ credit, confidence = 0 }) => ({ credit, confidence }));
    atLeast(answers.filter(({ credit }) => credit).length / answers.length, [0.745, 0.695][at]);
    assert.ok(calibrationError(answers) < 0.05);
  });
});

test.run();
