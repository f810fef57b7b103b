import { suite } from "uvu";
import * as assert from "uvu/assert";
import { loadLexicon } from "#internal/inventory/lexicon.js";
import { frequenciesWithout, tagsOf } from "#internal/node/training/held-out.js";
import { asTokens, readMarkedText } from "#internal/node/training/labelled.js";
import { readExamples } from "#internal/node/training/wordnet-examples.js";
import { scratchFile } from "../support/files.js";

const test = suite("labelled text");
const lexicon = await loadLexicon();

test("marks give their words' places in the plain text, and its tokens keep them", async () => {
  const [document] = await readMarkedText(
    scratchFile("marked.txt", "The {bank|a b} shut. A {ping|-} came.\n"),
  );
  assert.is(document.input, "The bank shut. A ping came.");
  assert.equal(
    document.questions.map(({ start, end, keys }) => [start, end, keys]),
    [
      [4, 8, ["a", "b"]],
      [17, 21, []],
    ],
  );
  const { input, questions } = asTokens(document);
  assert.equal(
    input.map(({ text, sentence }) => `${sentence} ${text}`),
    ["0 The", "0 bank", "0 shut.", "1 A", "1 ping", "1 came."],
  );
  assert.equal(questions, document.questions);
});

test("every key in the project's own text is WordNet's", async () => {
  for (const name of ["balanced", "everyday", "technical", "names", "words", "phrases", "unlisted"]) {
    const keys = (await readMarkedText(`models/text/${name}.txt`)).flatMap(({ questions }) =>
      questions.flatMap(({ keys }) => keys),
    );
    assert.ok(keys.length > 50, name);
    assert.equal(
      keys.filter((key) => lexicon.senseOfKey(key) < 0),
      [],
      name,
    );
  }
});

test("a document's own tags are taken out of the counts, and tied senses cannot be told apart", () => {
  const [first, second] = lexicon.senses("crane", "verb").concat(lexicon.senses("crane", "noun"));
  const questions = Array.from({ length: lexicon.tagCount(first) }, () => ({ keys: [lexicon.key(first)] }));
  assert.ok(questions.length > 0 && lexicon.tagCount(second) === 0);
  const [one, other] = frequenciesWithout([tagsOf([{ questions }], lexicon)], lexicon)([first, second]);
  assert.is(one, other);
});

test("an example gives the word that it illustrates, inflected or of several parts", async () => {
  const few = await loadLexicon();
  const synsets = ["bank%1:17:01::", "take_off%2:38:00::"].map((key) =>
    lexicon.synset(lexicon.senseOfKey(key)),
  );
  few.examples = (synset: number) => (synsets.includes(synset) ? lexicon.examples(synset) : []);
  const examples = readExamples(few);
  const textsOf = ({ input }) => input.map(({ text }) => text);
  assert.equal(textsOf(examples[0]), ["they pulled the canoe up on the ", "bank", ""]);
  assert.equal(textsOf(examples.at(-1)), ["The family ", "took off", " for Florida"]);
  assert.equal(examples.at(-1).questions[0].keys, ["take_off%2:38:00::"]);
});

test.run();
