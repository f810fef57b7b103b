import { existsSync, readFileSync } from "node:fs";
import { gzipSync } from "node:zlib";
import { suite } from "uvu";
import * as assert from "uvu/assert";
import { readVectorFile } from "#internal/node/vector-file.js";
import { seededRandom } from "#internal/numeric/random.js";
import { sensefield } from "../support/command.js";
import { fixture, scratchFile } from "../support/files.js";

const test = suite("sensefield vectors");

/** Lines that each keep to one of five topics of eight words: a0 to a7, b0 to b7, and so on. */
function topicalCorpus(lines: number) {
  const random = seededRandom(1);
  const line = (topic: string) => Array.from({ length: 10 }, () => topic + random.below(8)).join(" ");
  return Array.from({ length: lines }, () => `${line("abcde"[random.below(5)])}\n`).join("");
}

function train(corpus: string | Uint8Array, ...flags: string[]) {
  const output = scratchFile("out.bin");
  const { status, stdout, stderr } = sensefield(
    ["vectors", "train", "-", "-o", output, "--dimensions", "12", ...flags],
    corpus,
  );
  assert.equal({ status, stdout, stderr }, { status: 0, stdout: "", stderr: "" });
  return output;
}

function assertTopicsFound(path: string) {
  const { stdout } = sensefield([
    "vectors",
    "nearest",
    path,
    "a0",
    "c3",
    "e7",
    "--count",
    "7",
    "--format",
    "json",
  ]);
  const topics = JSON.parse(stdout).map(({ word }: { word: string }) => word[0]);
  assert.is(topics.join(""), "aaaaaaaccccccceeeeeee");
}

const corpus = topicalCorpus(2000);

test("each objective puts the words of a topic together", () => {
  for (const objective of ["negative", "hierarchical", "both"])
    assertTopicsFound(train(corpus, "--objective", objective));
});

test("the seed decides the file, and how the corpus was saved does not", () => {
  const first = readFileSync(train(corpus));
  assert.ok(first.equals(readFileSync(train(gzipSync(`\ufeff${corpus.replaceAll("\n", "\r\n\r\n")}`)))));
  assert.not.ok(first.equals(readFileSync(train(corpus, "--seed", "2"))));
});

test("workers learn the topics too, and give the same file every time", () => {
  const [one, two, again] = ["1", "2", "2"].map((jobs) =>
    train(corpus, "--epochs", "120", "--window", "2", "--objective", "negative", "--jobs", jobs),
  );
  assertTopicsFound(two);
  assert.ok(readFileSync(two).equals(readFileSync(again)));
  assert.not.ok(readFileSync(two).equals(readFileSync(one)), "the workers were not used");
});

test("English is folded to lower-case words, and Japanese to base forms", async () => {
  const words = async (text: string, language: string) =>
    (await readVectorFile(train(text, "--lang", language, "--min-count", "1"))).words;
  assert.equal(await words("The dog’s cafe\u0301, the well-known __proto__ isn't!", "en"), [
    "the",
    "dog",
    "café",
    "well-known",
    "proto",
    "isn't",
  ]);
  assert.equal(
    await words("昨日の午後に店で買った古いﾄﾞﾗｲ\nﾊﾞｰを洗う。", "ja"),
    "昨日 の 午後 に 店 で 買う た 古い ドライバー を 洗う 。".split(" "),
  );
  assert.equal(await words("The __proto__,\t糸", "none"), ["The", "__proto__,", "糸"]);
});

test("a line longer than a batch is cut between words", async () => {
  const { words } = await readVectorFile(
    train("alpha beta ".repeat(30_000), "--min-count", "1", "--epochs", "1"),
  );
  assert.equal(words, ["alpha", "beta"]);
});

test("a corpus that cannot be used is refused, and nothing is written", () => {
  const cases: [string, string, RegExp][] = [
    ["in.txt", "", /no words/],
    ["in.txt", "too few words", /--min-count/],
    ["in.txt", "タクシーのドライバーが運転する。", /in\.txt: .*--lang ja/],
    ["in.jsonl", '{"text": "a b"}', /in\.jsonl: expected plain text/],
    ["in.txt", '{"text": "a b"}', /in\.txt: this looks like JSON Lines/],
  ];
  for (const [name, content, message] of cases) {
    const output = scratchFile("out.txt");
    const { status, stderr } = sensefield(["vectors", "train", scratchFile(name, content), "-o", output]);
    assert.match(stderr, message);
    assert.equal([status, existsSync(output)], [1, false]);
  }
});

test("an input is never overwritten", () => {
  for (const command of ["train", "convert"]) {
    const path = scratchFile("in.txt", corpus);
    assert.match(sensefield(["vectors", command, path, "-o", path]).stderr, /also an input/);
    assert.is(readFileSync(path, "utf8"), corpus);
  }
});

test("convert chooses the format by name, and keeps the first words", async () => {
  const output = scratchFile("out.txt.gz");
  sensefield(["vectors", "convert", fixture("vectors/gensim.bin"), "--first", "2", "-o", output]);
  assert.is(readFileSync(output)[0], 0x1f);
  assert.equal(
    await readVectorFile(output),
    await readVectorFile(fixture("vectors/gensim.txt"), { first: 2 }),
  );
});

test("nearest reports an unknown word, lists the others, and shows control characters as text", () => {
  const path = scratchFile("in.txt", "cat 1 0\n\u001b[2J 1 1\n");
  const { status, stdout, stderr } = sensefield(["vectors", "nearest", path, "constructor", "Ｃａｔ"]);
  assert.is(status, 1);
  assert.match(stderr, /in\.txt: no vector for "constructor"/);
  assert.match(stdout, /Ｃａｔ +\\u001b\[2J +0\.707\n$/);
});

test.run();
