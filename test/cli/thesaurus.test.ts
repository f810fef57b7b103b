import { existsSync, readFileSync } from "node:fs";
import { suite } from "uvu";
import * as assert from "uvu/assert";
import { sensefield } from "../support/command.js";
import { fixture, scratchFile } from "../support/files.js";

const test = suite("sensefield thesaurus");
const sentences =
  "The cats drink milk. The dogs drink water. The dogs chase balls. The farmers grow wheat. The farmers sell grain.\n";

test("plain text gives a thesaurus, with the same bytes from any number of workers", () => {
  const corpus = scratchFile("corpus.txt", sentences.repeat(4000));
  const [one, two] = ["1", "2"].map((jobs) => {
    const output = scratchFile("out.thesaurus");
    assert.equal(sensefield(["thesaurus", corpus, "-o", output, "--jobs", jobs]), {
      status: 0,
      stdout: "",
      stderr: "",
    });
    return output;
  });
  assert.ok(readFileSync(one).equals(readFileSync(two)));
  const nearest = JSON.parse(sensefield(["thesaurus", "nearest", one, "Milk", "--format", "json"]).stdout);
  assert.equal(nearest, [{ lemma: "water", pos: "noun", similarity: 1 }]);
});

test("a foreign passage does no harm to a corpus that is all one line", () => {
  const text = sentences.replace("\n", " ").repeat(1500) + "Кошка пьёт молоко. ".repeat(4000);
  const corpus = scratchFile("corpus.txt", text);
  const { status, stderr } = sensefield(["thesaurus", corpus, "-o", scratchFile("out"), "--jobs", "1"]);
  assert.equal([status, stderr], [0, ""]);
});

test("bad input is named, and nothing is written", () => {
  const output = scratchFile("out.thesaurus");
  const corpus = scratchFile("corpus.txt", sentences);
  const cases: [string[], RegExp][] = [
    [[scratchFile("a.conllu", sentences), "-o", output], /a\.conllu:1: expected 10/],
    [[scratchFile("a.xml", "<corpus/>"), "-o", output], /a\.xml: .*plain text or CoNLL-U/],
    [[scratchFile("records", '{"text": "A dog."}'), "-o", output], /records: this looks like JSON/],
    [[scratchFile("empty.txt", ""), "-o", output], /too small/],
    [
      [scratchFile("ja.txt", "猫が水を飲む。犬も水を飲む。"), "-o", output],
      /ja\.txt: the text is not English/,
    ],
    [[corpus, "-o", corpus], /also an input/],
    [["nearest", corpus, "cat"], /corpus\.txt: not a sensefield thesaurus/],
    [["nearest", fixture("version-1.thesaurus"), "zorblax"], /no word "zorblax"/],
  ];
  for (const [args, message] of cases) {
    const { status, stderr } = sensefield(["thesaurus", ...args]);
    assert.is(status, 1);
    assert.match(stderr, message);
  }
  assert.not.ok(existsSync(output));
});

test.run();
