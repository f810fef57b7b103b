import { suite } from "uvu";
import * as assert from "uvu/assert";
import { createTagger } from "sensefield";
import { refuses } from "../support/refusal.js";

const test = suite("tagger");
const tagger = await createTagger();

test("a word has its place, lemma, class and every candidate, best first", () => {
  const { senses, confidence, ...word } = tagger.tag("Exotic plants threaten native trees.").words[1];
  assert.equal(word, { text: "plants", start: 7, end: 13, lemma: "plant", pos: "noun", alternatives: [] });
  assert.ok(confidence > 0.5 && confidence < senses[0].probability);
  assert.is(senses.length, 4);
  assert.ok(senses.every(({ probability }, at) => probability <= (senses[at - 1]?.probability ?? 1)));
  const { synset, gloss, lemmas, category } = senses.find(({ key }) => key === "plant%1:03:00::")!;
  assert.equal([synset, category, lemmas], ["00017222-n", "noun.Tops", ["plant", "flora", "plant_life"]]);
  assert.is(gloss, "(botany) a living organism lacking the power of locomotion");
});

test("top keeps the best senses of a word and of its alternatives, and changes nothing else", async () => {
  const text = "I saw her duck under the bank.";
  const cut = (reading) => ({ ...reading, senses: reading.senses.slice(0, 2) });
  const whole = tagger.tag(text).words;
  assert.ok(whole.some(({ alternatives }) => alternatives[0]?.senses.length > 2));
  assert.equal(
    tagger.tag(text, { top: 2 }).words,
    whole.map((word) => ({ ...cut(word), alternatives: word.alternatives.map(cut) })),
  );
  for (const top of [0, 1.5, "1"])
    await refuses(() => tagger.tag(text, { top } as never), /top.*whole number/);
});

test("context chooses between a plural's two lemmas", () => {
  const arms = (text: string) => tagger.tag(text).words.find((word) => word.text === "arms")!;
  const weapons = arms("The rebels smuggled arms and ammunition.");
  assert.equal([weapons.lemma, arms("He broke both arms and a leg.").lemma], ["arms", "arm"]);
  assert.equal(weapons.senses.map(({ key }) => key).sort(), ["arms%1:06:00::", "arms%1:06:01::"]);
  assert.ok(Math.abs(weapons.senses[0].probability + weapons.senses[1].probability - 1) < 1e-9);
});

test("bare tokens give what their text gives", () => {
  const tokens = ["The", "crane", "lifted", "the", "beam", "."];
  const expected = tagger.tag(tokens.join(" ")).words;
  assert.equal(
    tagger.tag(tokens).words,
    expected.map((word) => ({ ...word, token: tokens.indexOf(word.text) })),
  );
});

test("a token's own lemma, class, id and sense are kept", () => {
  const { words } = tagger.tag([
    { text: "Saw", lemma: "saw", pos: "verb", id: "first" },
    { text: "can", tag: "AUX" },
    { text: "oak", pos: "noun", asked: false },
    { text: "Ice creams", tag: "NOUN" },
    { text: "plants", sense: "00017222-n" },
  ]);
  assert.equal(
    words.map(({ token, id, lemma, pinned }) => [token, id, lemma, pinned]),
    [
      [0, "first", "saw", undefined],
      [3, undefined, "ice_cream", undefined],
      [4, undefined, "plant", true],
    ],
  );
  assert.is(words[2].senses[0].key, "plant%1:03:00::");
});

test("a token's null field is one that it leaves out", () => {
  const token = { text: "dogs", lemma: null, pos: null, tag: null, id: null, asked: null, sense: null };
  assert.equal(tagger.tag([token as never]), tagger.tag(["dogs"]));
});

test("a pin overrules the word's class, and parts a multiword entry", () => {
  const pinned = (text: string, offset: number, sense: string) =>
    tagger.tag(text, { pins: [{ offset, sense }] }).words.map(({ lemma, pos }) => `${lemma} ${pos}`);
  assert.equal(pinned("the duck", 5, "duck%2:38:00::"), ["duck verb"]);
  assert.equal(pinned("a hot dog", 6, "dog%1:05:00::"), ["hot adjective", "dog noun"]);
  assert.equal(pinned("a hot dog", 6, "02084071-n"), ["hot adjective", "dog noun"]);
  assert.equal(pinned("a hot dog", 6, "07676602-n"), ["hot_dog noun"]);
});

test("a pin that cannot hold is refused", async () => {
  const pin = (offset: number, sense: string) => () => tagger.tag("The dog", { pins: [{ offset, sense }] });
  await refuses(pin(4, "dog%1:99:00::"), /no such key/);
  await refuses(pin(4, "plant%1:03:00::"), /no sense of "dog"/);
  await refuses(pin(3, "dog%1:05:00::"), /offset 3/);
  const pins = ["dog%1:05:00::", "dog%1:18:00::"].map((sense, at) => ({ offset: 4 + at, sense }));
  await refuses(() => tagger.tag("The dog", { pins }), /pinned to another sense/);
});

test("an explanation names other words of the text, by their places", () => {
  const text = "The river bank was muddy, and fish swam in the stream near the shore.";
  const { words } = tagger.tag(text, { explain: true });
  const { supporters, perplexity } = words.find(({ lemma }) => lemma === "stream")!.explanation!;
  assert.ok(supporters.length > 0 && perplexity >= 1);
  for (const { lemma, start } of supporters.filter(({ start }) => start !== undefined)) {
    assert.is(words.find((word) => word.start === start)!.lemma, lemma);
  }
  assert.is(tagger.tag(text).words[0].explanation, undefined);
});

test("words that are special in JavaScript are only words", () => {
  const { words } = tagger.tag("The constructor has a prototype and a toString or __proto__ valueOf");
  assert.equal(
    words[0].senses.map(({ key }) => key),
    ["constructor%1:18:00::"],
  );
});

test("lookup takes a form, a phrase, a key or a synset id", () => {
  const keys = (query: string, pos?: "noun" | "verb") => tagger.lookup(query, pos).map(({ key }) => key);
  assert.equal(keys("Geese"), ["goose%1:05:00::", "goose%1:18:00::", "goose%1:13:00::"]);
  assert.equal(keys("looked after"), keys("look_after"));
  assert.equal(keys("cranes", "verb"), ["crane%2:29:00::"]);
  assert.equal(keys("00017222-n"), ["plant%1:03:00::", "flora%1:03:00::", "plant_life%1:03:00::"]);
  assert.equal(keys("zorblax"), []);
  const [{ lemma, pos, rank, count }] = tagger.lookup("bass%1:10:01::");
  assert.equal([lemma, pos, rank, count], ["bass", "noun", 2, 1]);
});

test("wrong options and inputs are refused, not ignored", async () => {
  await refuses(() => createTagger({ preset: "best" as never }), /no preset "best"/);
  await refuses(() => createTagger({ neighbors: 5 } as never), /no option "neighbors"/);
  await refuses(() => createTagger({ preset: "first-sense", neighbours: 5 }), /no option "neighbours"/);
  await refuses(() => createTagger({ neighbours: 0.5 }), /whole number/);
  await refuses(() => createTagger({ thesaurus: "a.thesaurus" as never }), /bytes/);
  await refuses(
    () => createTagger({ vectors: { words: ["a"], dimensions: 2, values: Float32Array.of(1) } }),
    /row for each/,
  );
  await refuses(() => createTagger("paper" as never), /options such as/);
  await refuses(() => tagger.tag("dog", { preset: "paper" } as never), /no option "preset"/);
  await refuses(() => tagger.tagAll(["dog"], { pins: [] } as never), /no option "pins"/);
  await refuses(() => tagger.lookup("dog", "n" as never), /one of noun/);
  await refuses(() => tagger.tag(new Array(2)), /token 0/);
  await refuses(() => tagger.tag(undefined as never), /expected a text/);
  await refuses(() => tagger.tag([{ text: "dog", pos: "NN" as never }]), /token 0: "pos" is "NN"/);
  await refuses(() => tagger.tag([{ text: "dog", tag: "NN" }]), /Universal Dependencies/);
  await refuses(() => tagger.tag("a".repeat(16_000_001)), /limit of 16000000 characters/);
  await refuses(() => tagger.tag(new Array(2_000_001).fill("a")), /limit of 2000000 words/);
});

test.run();
