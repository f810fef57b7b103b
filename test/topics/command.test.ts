import { existsSync, readdirSync, readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { readTopicRows, trainTopicModel } from "sensefield/topics";
import { suite } from "uvu";
import * as assert from "uvu/assert";
import { sensefield } from "../support/command.js";
import { fixture, scratchFile } from "../support/files.js";
import { dataPath, needingData } from "../support/needs.js";

const test = suite("sensefield topic");
const withData = needingData(test);
const example = (name: string) => fileURLToPath(new URL(`../../examples/topics/${name}`, import.meta.url));

function topic(args: string[], input?: string | Uint8Array) {
  const { status, stdout, stderr } = sensefield(["topic", ...args], input);
  assert.is(status, 0, stderr);
  return stdout;
}

test("tag shows a word's topic and related words with no model", () => {
  assert.match(topic(["tag"], "ドライバーでネジを締めた。"), /^ドライバー +工具 +(?:0\.9\d|1\.00) +ネジ、/m);
});

test("tag takes Shift_JIS text and a dictionary of the user's", () => {
  const dictionary = scratchFile("mine.csv", Buffer.from("8be0975a2c8a940d0a", "hex"));
  const text = Buffer.from("8a9482f0948382a4", "hex");
  const output = topic(
    ["tag", "--encoding", "shift_jis", "--dictionary", dictionary, "--format", "json"],
    text,
  );
  const topics = [{ topic: "金融", probability: 1, related: [] }];
  assert.equal(JSON.parse(output), {
    words: [{ text: "株", start: 0, end: 1, lemma: "株", source: "dictionary", topics }],
  });
});

test("a bad JSON Lines record is reported, and the others are tagged", () => {
  const input = '{"id":"a","text":"株"}\n{oops\n{"id":"b","text":"苗"}\n';
  const { status, stdout, stderr } = sensefield(
    ["topic", "tag", "--input", "jsonl", "--format", "json"],
    input,
  );
  assert.is(status, 1);
  assert.match(stderr, "standard input:2:");
  assert.equal(
    JSON.parse(stdout).map(({ id }: { id: string }) => id),
    ["a", "b"],
  );
});

test("a long document's table comes in pieces that hold every word", () => {
  const table = topic(["tag"], "ネジ。".repeat(2500));
  assert.is(table.match(/^ネジ /gm)?.length, 2500);
  assert.is(table.match(/^word /gm)?.length, 3);
});

test("no documents make an empty list, and text that is not Japanese is named", () => {
  assert.equal(JSON.parse(topic(["tag", "--input", "lines", "--format", "json"], "")), []);
  const files = [scratchFile("en.txt", "She hit the ball."), scratchFile("ja.txt", "それはそうですね。")];
  const { stderr } = sensefield(["topic", "tag", ...files]);
  assert.match(stderr, /^[^\n]*en\.txt: this is not Japanese[^\n]*\n$/);
});

test("sample draws a hard-wrapped sentence whole", () => {
  const sentence = "きのう買ったばかりの棚を組み立てるために新しいドライバーでネジを締めた。";
  const wrapped = `${sentence.slice(0, 25)}\r\n${sentence.slice(25)}\r\n`;
  const rows = topic(["sample", "-", "--word", "ドライバー", "--min-length", "5"], wrapped);
  assert.is(rows, `topic\tword\tsentence\n\tドライバー\t${sentence}\n`);
});

test("train writes the API's bytes, and eval can make its own split", async () => {
  const model = scratchFile("topics.model");
  topic(["train", example("train.tsv"), "-o", model]);
  const rows = await readTopicRows(readFileSync(example("train.tsv")));
  assert.ok(readFileSync(model).equals(await trainTopicModel(rows)));
  const split = JSON.parse(topic(["eval", example("train.tsv"), "--split", "--format", "json"]));
  assert.is(split.rows, 36);
  assert.ok(split.accuracy > split.mostFrequentTopic + 0.3);
});

test("bad input ends with status 1 and no model, and bad usage with status 2", () => {
  const rows = scratchFile("rows.tsv", "金融\t株\t株を買う\n金融\t株\n");
  const model = scratchFile("topics.model");
  const cases: [string[], number, RegExp][] = [
    [["train", rows, "-o", model], 1, /rows\.tsv:2: /],
    [["train", rows, "-o", rows], 1, /also an input/],
    [
      ["train", example("train.tsv"), "-o", model, "--vectors", fixture("topics-v1.model")],
      1,
      /v1\.model: not a word/,
    ],
    [["tag", "--model", rows], 1, /rows\.tsv: not a sensefield topic model/],
    [["train", rows, "-o", model, "--features", "cwe"], 2, /needs --vectors/],
    [["eval", rows, "--features", "default"], 2, /needs --split/],
    [["tag", "--dictionary", "-"], 2, /only one file can come from standard input/],
    [["propose-topics", "--vectors", "-"], 2, /only one file can come from standard input/],
    [["sample", rows, "--word", ","], 2, /at least one word/],
    [["tag", scratchFile("long.txt", "a".repeat(17_000_000))], 1, /limit of 1000000 characters/],
  ];
  for (const [args, status, message] of cases) {
    const result = sensefield(["topic", ...args]);
    assert.is(result.status, status, result.stderr);
    assert.match(result.stderr, message);
  }
  assert.not.ok(existsSync(model));
});

test("proposals can be appended to a dictionary", () => {
  const vectors = scratchFile("ja.vec", "銀行 1 0\n頭取 0.9 0.1\n苗 0 1\n肥料 0.1 0.9\n");
  const dictionary = scratchFile("mine.tsv", "金融\t銀行\n園芸\t苗\n");
  const flags = ["--vectors", vectors, "--dictionary", dictionary, "--count", "1", "--format", "tsv"];
  assert.is(topic(["propose-words", "金融", ...flags]), "金融\t頭取\n");
  assert.is(topic(["propose-topics", ...flags], "株\t肥料をやる草木\n"), "園芸\t株\n");
});

withData("the model does not depend on the number of workers, and keeps its accuracy", () => {
  const names = readdirSync(dataPath("ja/topics/train")).sort();
  const files = (set: string) =>
    names.filter((_, at) => at % 6 === 0).map((name) => dataPath(`ja/topics/${set}/${name}`));
  const [one, two] = ["1", "2"].map((jobs) => {
    const model = scratchFile("topics.model");
    topic(["train", ...files("train"), "-o", model, "--jobs", jobs]);
    return model;
  });
  assert.ok(readFileSync(one).equals(readFileSync(two)));
  const result = JSON.parse(topic(["eval", ...files("dev"), "--model", two, "--format", "json"]));
  assert.ok(result.accuracy >= 0.82, `accuracy ${result.accuracy}`);
  assert.ok(result.calibrationError <= 0.05, `calibration error ${result.calibrationError}`);
});

withData("with no model, accuracy is well above the most frequent topic", () => {
  const result = JSON.parse(topic(["eval", dataPath("ja/topics/dev"), "--format", "json"]));
  assert.ok(
    result.accuracy >= 0.73 && result.accuracy > result.mostFrequentTopic + 0.08,
    `${result.accuracy}`,
  );
});

withData("the dictionary has the data set's topics, and a third party's dictionary serves too", async () => {
  const listed = new Set(topic(["dictionary"]).match(/^[^\t]+/gm));
  for (const name of readdirSync(dataPath("ja/topics/train"))) {
    const rows = await readTopicRows(readFileSync(dataPath(`ja/topics/train/${name}`)));
    assert.ok(rows.every((row) => row.topic === "その他" || listed.has(row.topic)));
  }
  assert.match(
    topic(["tag", "--dictionary", dataPath("ja/juman-domains.tsv")], "病院で手術を受けた"),
    /手術 +健康・医学/,
  );
});

test.run();
