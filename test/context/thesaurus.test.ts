import { readFileSync } from "node:fs";
import fc from "fast-check";
import { suite } from "uvu";
import * as assert from "uvu/assert";
import { compileThesaurus } from "#internal/context/thesaurus/compile.js";
import { TripleCounter } from "#internal/context/thesaurus/counts.js";
import { THESAURUS_FORMAT } from "#internal/context/thesaurus/format.js";
import { openThesaurus } from "#internal/context/thesaurus/thesaurus.js";
import { readPack, writePack } from "#internal/packs/pack.js";
import { survivesDamage } from "../support/damage.js";
import { fixture } from "../support/files.js";
import { refuses } from "../support/refusal.js";

const test = suite("thesaurus");

type Triple = [head: string, relation: string, dependent: string];

function compile(triples: Triple[], minCount = 1) {
  const counter = new TripleCounter();
  for (const [head, relation, dependent] of triples) {
    counter.count({ lemma: head, pos: "noun" }, relation, { lemma: dependent, pos: "noun" });
  }
  return compileThesaurus(counter.list(), minCount);
}

/** Lin's definition, as he writes it, with each triple also turned round. */
function linSimilarity(forward: Triple[], first: string, second: string) {
  const triples = forward.flatMap(([w, r, v]) => [
    [w, r, v],
    [v, `${r}-of`, w],
  ]);
  const count = (...pattern: string[]) =>
    triples.filter((t) => pattern.every((p, i) => p === "*" || p === t[i])).length;
  const features = (word: string) => {
    const information = (r: string, v: string) =>
      Math.log((count(word, r, v) * count("*", r)) / (count(word, r) * count("*", r, v)));
    const own = triples.filter(([w, r, v]) => w === word && information(r, v) > 0);
    return new Map(own.map(([, r, v]) => [`${r} ${v}`, information(r, v)]));
  };
  const [a, b] = [features(first), features(second)];
  const shared = [...a].reduce(
    (sum, [feature, value]) => sum + (b.has(feature) ? value + b.get(feature)! : 0),
    0,
  );
  return shared && shared / [...a.values(), ...b.values()].reduce((sum, value) => sum + value);
}

const words = ["a", "b", "c", "d", "é", "constructor", "__proto__"];
const word = fc.constantFrom(...words);
const corpora = fc.array(fc.tuple(word, fc.constantFrom("subject", "object"), word), {
  minLength: 40,
  maxLength: 70,
});

test("similarity is Lin's, and the order of the triples changes no byte", () => {
  const property = fc.property(corpora, (triples) => {
    const bytes = compile(triples);
    assert.equal(compile(triples.toReversed()), bytes);
    const thesaurus = openThesaurus(bytes);
    const listed = new Map(
      thesaurus.nearest("a", "noun", Infinity).map((near) => [near.lemma, near.similarity]),
    );
    for (const other of words.slice(1))
      assert.ok(Math.abs((listed.get(other) ?? 0) - linSimilarity(triples, "a", other)) < 1e-6);
    assert.equal(
      [...listed.values()],
      [...listed.values()].sort((a, b) => b - a),
    );
  });
  fc.assert(property, { seed: 1, numRuns: 40 });
});

test("the counter keeps every count while its table grows", () => {
  const counter = new TripleCounter();
  for (let i = 0; i < 15_000; i++)
    counter.count({ lemma: `h${i % 100}`, pos: "verb" }, "object", { lemma: `d${i % 5000}`, pos: "noun" });
  const counts = counter.list().rows.filter((_, at) => at % 4 === 3);
  assert.equal([counts.length, ...new Set(counts)], [5000, 3]);
});

// Made of the subjects of drink (cat, dog), chase (dog) and grow (farmer, twice).
const version1 = readFileSync(fixture("version-1.thesaurus"));

test("a version 1 file opens", () => {
  const thesaurus = openThesaurus(version1);
  const [dog, ...others] = thesaurus.nearest("cat", "noun", 5);
  assert.equal([dog.lemma, others, thesaurus.indexOf("cat", "verb")], ["dog", [], -1]);
  const [catDrinks, dogDrinks, dogChases] = [5 / 2, 5 / 4, 5 / 2].map(Math.log);
  assert.ok(Math.abs(dog.similarity - (catDrinks + dogDrinks) / (catDrinks + dogDrinks + dogChases)) < 1e-6);
});

test("a damaged file is refused, even with a right checksum", async () => {
  const expected = openThesaurus(version1).nearest("cat", "noun", 5);
  await survivesDamage(version1, (bytes) =>
    assert.equal(openThesaurus(bytes).nearest("cat", "noun", 5), expected),
  );
  const { meta, sections } = readPack(THESAURUS_FORMAT, version1, "t");
  const lying = { ...sections, features: sections.features.map(() => 0xfffffff0) };
  await refuses(
    () => openThesaurus(writePack(THESAURUS_FORMAT, { meta, sections: lying }), "t"),
    /^t: damaged/,
  );
});

test("a corpus in which nothing is shared is refused", () =>
  refuses(() => compile([["a", "object", "b"]]), /too small/));

test.run();
