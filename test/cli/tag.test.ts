import { spawn } from "node:child_process";
import { once } from "node:events";
import { createInterface } from "node:readline";
import { gzipSync } from "node:zlib";
import { parseHTML } from "linkedom";
import { suite } from "uvu";
import * as assert from "uvu/assert";
import { createTagger } from "sensefield";
import { commandPath, sensefield } from "../support/command.js";
import { scratchFile, scratchFolder } from "../support/files.js";
import { dataPath, needingData } from "../support/needs.js";

const test = suite("tag command");
const tagger = await createTagger();

const TEXT = "Exotic plants threaten native trees.";
const { words } = tagger.tag(TEXT);

function output(args: string[], input: string | Uint8Array = TEXT) {
  const { status, stdout, stderr } = sensefield(["tag", ...args], input);
  assert.equal([status, stderr], [0, ""]);
  return stdout;
}

const linesOf = (text: string) => text.trimEnd().split("\n");
const record = (id: unknown, text: string) => `${JSON.stringify({ id, text })}\n`;

test("json is the API's object, from a gzipped UTF-16 file too", () => {
  const path = scratchFile("a.txt.gz", gzipSync(Buffer.from(`\ufeff${TEXT}`, "utf16le")));
  assert.equal(JSON.parse(output([path, "--format", "json"])), { words });
});

test("several documents are a json array, named by their files", () => {
  const paths = [scratchFile("a.txt", TEXT), scratchFile("b.txt", "")];
  assert.equal(JSON.parse(output([...paths, "--format", "json"])), [
    { id: paths[0], words },
    { id: paths[1], words: [] },
  ]);
});

test("the table is aligned, and shows each word's best senses", () => {
  const [titles, ...rows] = linesOf(output(["--top", "2"]));
  assert.equal(
    rows.map((row) => row.slice(titles.indexOf("gloss"))),
    words.flatMap(({ senses }) => senses.slice(0, 2).map(({ gloss }) => gloss)),
  );
});

test("keys have generated ids, and a threshold only leaves some out", () => {
  const threshold = words.map(({ confidence }) => confidence).sort()[2];
  const expected = words.flatMap(({ confidence, senses: [best] }, at) =>
    confidence >= threshold ? `d000.s000.t00${at} ${best.key}` : [],
  );
  assert.equal(linesOf(output(["--format", "key", "--threshold", String(threshold)])), expected);
});

test("weighted keys carry the probabilities, under an id with no white space", () => {
  const line = linesOf(output(["--input", "jsonl", "--format", "weighted-key"], record("a\tb", TEXT)))[1];
  const [id, ...answers] = line.split(" ");
  assert.is(id, "a%09b.s000.t001");
  assert.ok(answers.length > 1);
  answers.forEach((answer, at) => {
    const [key, weight] = answer.split("/");
    assert.is(key, words[1].senses[at].key);
    assert.ok(Math.abs(Number(weight) - words[1].senses[at].probability) < 1e-6);
  });
});

test("its CoNLL-U reads back to the same lines", () => {
  const written = output(["--format", "conllu"]);
  assert.match(written, `2\tplants\tplant\tNOUN\t_\t_\t_\t_\t_\tSense=${words[1].senses[0].key}|`);
  assert.is(output(["--input", "conllu", "--format", "conllu"], written), written);
});

test("text stays text in html and in the terminal", () => {
  const text = 'The <script>dog</script> barked "at" the \u001b[31m cat & me';
  const input = record("<b>\u001b", text);
  const { document } = parseHTML(output(["--input", "jsonl", "--format", "html", "--explain"], input));
  assert.is(document.querySelector(".text")!.textContent, text.replace("\u001b", "\\u001b"));
  assert.is(document.querySelectorAll("script, b").length, 0);
  assert.not.match(output(["--input", "jsonl", "--explain"], input), "\u001b");
});

test("a record that is past the method's limit is refused by line, and the others are kept", () => {
  const pinnedTokens = `${JSON.stringify({ tokens: ["dog"], pins: [{ offset: 0, sense: "dog%1:05:00::" }] })}\n`;
  const input = record("a", TEXT) + record("b", "The dog. ".repeat(7100)) + pinnedTokens + record("d", TEXT);
  const flags = "--input jsonl --format jsonl --preset patwardhan --neighbours inf".split(" ");
  const { status, stdout, stderr } = sensefield(["tag", ...flags], input);
  assert.is(status, 1);
  assert.match(stderr, /:2: the document is too long/);
  assert.match(stderr, /:3: "pins" go with "text"/);
  assert.equal(
    linesOf(stdout).map((line) => JSON.parse(line).id),
    ["a", "d"],
  );
});

test("a JSON array is not tagged as prose, and standard input serves one file", () => {
  assert.match(sensefield(["tag"], '[{"text": "A dog."}]').stderr, /looks like JSON/);
  for (const line of [
    "tag --thesaurus -",
    "paper - -",
    "report - --key - -o run.html",
    "score - a --compare -",
  ]) {
    const { status, stderr } = sensefield(line.split(" "), TEXT);
    assert.is(status, 2, line);
    assert.match(stderr, /only one file can come from standard input/);
  }
});

test("bad records are reported by line, and workers give the same bytes", () => {
  const records = Array.from({ length: 1500 }, (_, at) =>
    record(at, `${at} ${at % 2 ? TEXT : "The dog barks."}`),
  );
  records[700] = "{oops\n";
  records[900] = record(900, "Le chat mange la souris.");
  // Only a large file gets workers.
  const path = scratchFile("a.jsonl", records.join(" ".repeat(600)));
  const [one, two] = ["1", "2"].map((jobs) =>
    sensefield(["tag", path, "--format", "jsonl", "--top", "1", "--jobs", jobs]),
  );
  assert.is(one.status, 1);
  assert.match(one.stderr, /a.jsonl:701: not valid JSON.*\n.*a.jsonl:901: the text is not English/);
  assert.equal(
    linesOf(one.stdout).map((line) => JSON.parse(line).id),
    records.map((_, at) => at).filter((at) => at !== 700 && at !== 900),
  );
  assert.ok(two.stdout === one.stdout && two.status === 1);
});

for (const jobs of ["1", "2"]) {
  test(`with ${jobs} jobs, each record is answered before the next is sent`, async () => {
    const args = [commandPath, "tag", "--input", "jsonl", "--format", "jsonl", "--jobs", jobs];
    const child = spawn(process.execPath, args, { timeout: 120_000 });
    const answers = createInterface(child.stdout)[Symbol.asyncIterator]();
    for (const id of ["a", "b"]) {
      child.stdin.write(record(id, TEXT));
      assert.equal(JSON.parse((await answers.next()).value), { id, words });
    }
    child.stdin.end();
    assert.equal(await once(child, "close"), [0, null]);
  });
}

test("a closed pipe ends the run quietly", async () => {
  const path = scratchFile("a.jsonl", record(1, TEXT).repeat(3000));
  const child = spawn(process.execPath, [commandPath, "tag", path, "--format", "jsonl"]);
  let stderr = "";
  child.stderr.on("data", (chunk) => (stderr += chunk));
  await once(child.stdout, "data");
  child.stdout.destroy();
  assert.equal([await once(child, "close"), stderr], [[0, null], ""]);
});

test("bad input ends with status 1, bad usage with 2, and neither prints a result", () => {
  const cases: [string[], number, RegExp][] = [
    [[scratchFile("missing.txt")], 1, /missing.txt: no such file/],
    [[scratchFolder(), "--format", "json"], 1, /is a folder/],
    [[scratchFile("a.txt", new Uint8Array([1, 0, 2, 0]))], 1, /binary/],
    [[scratchFile("a.txt.gz", gzipSync(TEXT).subarray(0, 20))], 1, /truncated/],
    [[scratchFile("a.txt", "dog ".repeat(12_500_000))], 1, /limit of 16000000 characters/],
    [["--thesaurus", scratchFile("wrong.thesaurus", TEXT)], 1, /wrong.thesaurus: not a sensefield/],
    [["--fromat", "key"], 2, /Did you mean --format/],
    [["--preset", "first-sense", "--neighbours", "5"], 2, /does not use --neighbours/],
    [["--format", "key", "--explain"], 2, /no place for --explain/],
  ];
  for (const [args, status, message] of cases) {
    const result = sensefield(["tag", ...args]);
    assert.equal([result.status, result.stdout], [status, ""], args.join(" "));
    assert.match(result.stderr, message);
  }
});

test("lookup prints what the API finds, and fails on a word that WordNet lacks", () => {
  const { status, stdout, stderr } = sensefield(["lookup", "geese", "zorblax", "--format", "json"]);
  assert.equal([status, JSON.parse(stdout)], [1, tagger.lookup("geese")]);
  assert.match(stderr, /no word, key or synset "zorblax"/);
});

needingData(test)("first sense on ALL scores the published 65.2", () => {
  const answers = output([dataPath("en/eval/ALL.data.xml"), "--preset", "first-sense", "--format", "key"]);
  const { stdout } = sensefield(
    ["score", "-", dataPath("en/eval/ALL.gold.key.txt"), "--format", "json"],
    answers,
  );
  assert.is(JSON.parse(stdout).f1.toFixed(3), "0.652");
});

test.run();
