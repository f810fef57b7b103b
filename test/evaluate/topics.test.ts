import { evaluateTopics, splitTopicRows, type TopicTagger } from "sensefield/topics";
import { suite } from "uvu";
import * as assert from "uvu/assert";
import { refuses } from "../support/refusal.js";

const test = suite("evaluating topics");

/** Answers with the sentence itself, so that a row spells out its own outcome. */
const echo: TopicTagger = {
  tag: () => ({ words: [] }),
  rank: (_, sentence) => (sentence === "-" ? [] : [{ topic: sentence, probability: 0.75, related: [] }]),
};
const trained: TopicTagger = { ...echo, learntTopics: (word) => (word === "w" ? ["b", "a"] : []) };
const rows = (pairs: string, word = "w") =>
  pairs.split(" ").map(([topic, sentence]) => ({ topic, word, sentence }));

test("the measures match their definitions", () => {
  const result = evaluateTopics(trained, rows("aa aa aa ab ab ba bb bb"));
  assert.is(result.accuracy, 5 / 8);
  assert.ok(Math.abs(result.macroF1 - (6 / 9 + 4 / 7) / 2) < 1e-12);
  assert.is(result.mostFrequentTopic, 3 / 8);
  assert.is(result.calibrationError, 0.75 - 5 / 8);
  assert.ok(result.interval[0] < 5 / 8 && result.interval[1] > 5 / 8);
  assert.equal(result.words[0].confusions, [
    { gold: "a", predicted: "b", count: 2 },
    { gold: "b", predicted: "a", count: 1 },
  ]);
});

test("rows with no answer are reported and count as wrong", async () => {
  const warnings: string[] = [];
  const onWarning = (message: string) => warnings.push(message);
  const result = evaluateTopics(trained, [...rows("aa a-"), ...rows("aa aa", "x")], { onWarning });
  assert.equal([result.accuracy, result.unanswered, warnings.length], [1 / 4, 3, 2]);
  await refuses(() => evaluateTopics(trained, rows("aa", "x")), /trained on none of these words/);
});

test("with no model, rows labelled その他 are left out", () => {
  const result = evaluateTopics(echo, [...rows("aa aa ba"), { topic: "その他", word: "w", sentence: "a" }]);
  assert.equal([result.rows, result.mostFrequentTopic], [3, 2 / 3]);
});

test("the split gives each word 70% for training, loses no row, and follows its seed", () => {
  const all = Array.from({ length: 30 }, (_, at) => ({
    topic: "a",
    word: at < 10 ? "w" : "x",
    sentence: `${at}`,
  }));
  const { train, test } = splitTopicRows(all, 1);
  assert.equal([train.filter(({ word }) => word === "w").length, train.length, test.length], [7, 21, 9]);
  assert.is(new Set([...train, ...test]).size, 30);
  assert.equal(splitTopicRows(all, 1).test, test);
  assert.not.equal(splitTopicRows(all, 2).test, test);
});

test.run();
