import { parseHTML } from "linkedom";
import { suite } from "uvu";
import * as assert from "uvu/assert";
import { createTagger } from "sensefield";
import { createPipeline } from "#internal/tagger/pipeline.js";
import { sensefield } from "../support/command.js";
import { scratchFile } from "../support/files.js";
import { refuses } from "../support/refusal.js";

const test = suite("a long document in sections");
const tagger = await createTagger();
const { cut, prepare } = await createPipeline({});

const SENTENCES = [
  "Dr. Lee ate a hot dog at the café.",
  "The bank gave up on it!",
  "Exotic plants threaten native trees.",
];
const sentences = Array.from({ length: 800 }, (_, at) => SENTENCES[((at * at) % 7) % 3]);
const TEXT = sentences.join(" ");
const DOCUMENTS = {
  plain: { text: sentences.map((each, at) => (at % 50 ? `${each} ` : `\r\n\r\nTitle\r\n${each} `)).join("") },
  html: {
    text: sentences
      .map((each) => `<p>${each.replace("é", "&eacute;").replace("bank", "<b>ba</b>nk")}`)
      .join("\n"),
    markup: "html",
  },
  markdown: {
    text: `> ${sentences.map((each) => each.replace("bank", "[bank](x) &amp; `co`")).join("\n> ")}`,
    markup: "markdown",
  },
  tokens: TEXT.match(/Dr\.|\p{L}+|\S/gu),
};

function output(args: string[], input: string) {
  const { status, stdout, stderr } = sensefield(["tag", ...args], input);
  assert.equal([status, stderr], [0, ""]);
  return stdout;
}

for (const [name, input] of Object.entries(DOCUMENTS)) {
  test(`${name} has the words and offsets that it has when it is read whole`, () => {
    assert.ok(cut(input).length > 2);
    const { occurrences, prose, given } = prepare(input);
    const expected = occurrences.flatMap((word, at) => {
      const { start, end } = prose?.toSource(word) ?? word;
      return word.pos ? [[start, end, prose?.source.slice(start, end) ?? word.text, given && at]] : [];
    });
    const { words } = tagger.tag(input, { explain: true });
    assert.equal(
      words.map(({ start, end, text, token }) => [start, end, text, token]),
      expected,
    );
    const lemmaAt = new Map(words.map(({ start, lemma }) => [start, lemma]));
    for (const { explanation } of words.slice(-50))
      for (const { start, lemma } of [...(explanation?.supporters ?? []), ...(explanation?.cues ?? [])])
        assert.is(lemmaAt.get(start), lemma);
  });
}

test("a pin reaches its section, and a bad one refuses the document before any output", () => {
  const pin = { offset: TEXT.lastIndexOf("bank"), sense: "bank%1:17:01::" };
  const pinned = tagger.tag(TEXT, { pins: [pin] }).words.filter(({ pinned }) => pinned);
  assert.equal(
    pinned.map(({ start, senses }) => ({ offset: start, sense: senses[0].key })),
    [pin],
  );
  const records = [{ text: TEXT, pins: [{ ...pin, sense: "dog%1:05:00::" }] }, { text: "dog" }];
  const { status, stdout, stderr } = sensefield(
    ["tag", "--input", "jsonl", "--format", "json"],
    records.map((each) => JSON.stringify(each)).join("\n"),
  );
  assert.equal([status, JSON.parse(stdout).map(({ id }) => id)], [1, [2]]);
  assert.match(stderr, /:1: cannot pin/);
});

test("the language and the length are judged on the whole", async () => {
  const french = "Nous avons décidé de partir demain parce que le temps est meilleur. ".repeat(200);
  assert.is(tagger.tag(`${french}${TEXT} Trees.`).words.at(-1).lemma, "tree");
  await refuses(() => tagger.tag(`${TEXT.slice(0, 12_000)} ${french.repeat(3)}`), /not English/);
  await refuses(() => tagger.tag("dog. ".repeat(1_000_001)), /limit of 2000000 words/);
});

test("every format is one document, with its sentences numbered through", () => {
  const { words } = tagger.tag(TEXT);
  assert.equal(JSON.parse(output(["--format", "json"], TEXT)), { words });
  const ids = output(["--format", "key"], TEXT).match(/^\S+/gm);
  assert.equal([new Set(ids).size, ids.at(-1).split(".")[1]], [ids.length, `s${sentences.length - 1}`]);
  const written = output(["--format", "conllu"], TEXT);
  assert.equal(written.match(/^# (?:newdoc|sent_id).*/gm), [
    "# newdoc id = d000",
    ...sentences.map((_, at) => `# sent_id = d000.s${at}`),
  ]);
  const forms = (lines: string) => lines.replace(/\t[^\t\n]*$/gm, "");
  assert.is(forms(output(["--input", "conllu", "--format", "conllu"], written)), forms(written));
  const records = [DOCUMENTS.plain, { tokens: DOCUMENTS.tokens }]
    .map((each) => JSON.stringify(each))
    .join("\n");
  const { document } = parseHTML(output(["--input", "jsonl", "--format", "html", "--top", "1"], records));
  assert.equal(
    [...document.querySelectorAll(".text")].map((each) => each.textContent),
    [DOCUMENTS.plain.text, DOCUMENTS.tokens.join(" ")],
  );
});

test("workers give the same bytes, for a long text among short ones", () => {
  const records = ["dog", `${TEXT} ${TEXT}`, "Le chat mange la souris.", ...sentences.slice(0, 400)].map(
    (text) => JSON.stringify({ text }),
  );
  // Only a large file gets workers.
  const path = scratchFile("a.jsonl", records.join(`${" ".repeat(2000)}\n`));
  const [one, two] = ["1", "2"].map((jobs) =>
    sensefield(["tag", path, "--format", "weighted-key", "--jobs", jobs]),
  );
  assert.match(one.stderr, /:3: the text is not English/);
  assert.match(one.stdout, `\n2.s${2 * sentences.length - 1}.t000 `);
  assert.ok(two.stdout === one.stdout && two.stderr === one.stderr);
});

test.run();
