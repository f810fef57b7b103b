import { suite } from "uvu";
import * as assert from "uvu/assert";
import { corpusBatches } from "#internal/formats/corpus-batches.js";
import { decodeText } from "#internal/formats/decode.js";
import countBatch from "#internal/node/thesaurus/count-batch.js";
import { survivesDamage } from "../support/damage.js";
import { refuses } from "../support/refusal.js";

const test = suite("triples");

/** From words written as `lemma/UPOS/head/label`. */
function conllu(sentence: string) {
  const rows = sentence.split(" ").map((word, at) => {
    const [lemma, upos, head, label] = word.split("/");
    return [at + 1, lemma, lemma, upos, "_", "_", head, label, "_", "_"].join("\t");
  });
  return `# text\n${rows.join("\n")}\n\n`;
}

async function triplesOf(content: string | Uint8Array) {
  const triples: string[] = [];
  for await (const batch of corpusBatches(decodeText([Buffer.from(content)], "corpus"))) {
    const { words, relations, rows } = await countBatch(batch);
    for (let at = 0; at < rows.length; at += 4) {
      triples.push(`${words[rows[at]].slice(1)} ${relations[rows[at + 1]]} ${words[rows[at + 2]].slice(1)}`);
    }
  }
  return triples.sort();
}

const cases = [
  {
    text: "The old trees in the valley were planted by farmers.",
    universal:
      "old/ADJ/2/amod tree/NOUN/6/nsubj:pass in/ADP/4/case valley/NOUN/2/nmod be/AUX/6/aux:pass plant/VERB/0/root by/ADP/8/case farmer/NOUN/6/obl:agent",
    spacy:
      "old/ADJ/2/amod tree/NOUN/6/nsubjpass in/ADP/2/prep valley/NOUN/3/pobj be/AUX/6/auxpass plant/VERB/0/ROOT by/ADP/6/agent farmer/NOUN/7/pobj",
    triples: ["plant object tree", "plant subject farmer", "tree adjective old", "tree in:prep valley"],
  },
  {
    text: "The river's water is clean.",
    universal: "river/NOUN/3/nmod:poss 's/PART/1/case water/NOUN/5/nsubj be/AUX/5/cop clean/ADJ/0/root",
    spacy: "river/NOUN/3/poss 's/PART/1/case water/NOUN/4/nsubj be/AUX/0/ROOT clean/ADJ/4/acomp",
    triples: ["be complement clean", "be subject water", "water possessor river"],
  },
  {
    text: "The birds eat seeds, insects and worms.",
    universal:
      "bird/NOUN/2/nsubj eat/VERB/0/root seed/NOUN/2/obj insect/NOUN/3/conj and/CCONJ/6/cc worm/NOUN/3/conj",
    spacy:
      "bird/NOUN/2/nsubj eat/VERB/0/ROOT seed/NOUN/2/dobj insect/NOUN/3/conj and/CCONJ/4/cc worm/NOUN/4/conj",
    triples: [
      ...["eat object seed", "eat subject bird", "insect conjunct seed", "insect conjunct worm"],
      ...["seed conjunct insect", "seed conjunct worm", "worm conjunct insect", "worm conjunct seed"],
    ],
  },
];

for (const { text, universal, spacy, triples } of cases) {
  test(`Universal Dependencies, spaCy and plain text agree on "${text}"`, async () => {
    for (const corpus of [conllu(universal), conllu(spacy), text])
      assert.equal(await triplesOf(corpus), triples);
  });
}

test("line endings, hard wrapping and curly apostrophes change no triple", async () => {
  const { text, spacy, triples } = cases[1];
  assert.equal(await triplesOf(`\ufeff${text.replace("'", "’").replace(" is", "\r\nis")}`), triples);
  assert.equal(await triplesOf(conllu(spacy).replaceAll("\n", "\r\n").trimEnd()), triples);
});

test("a fault in a later batch is reported with its line in the file", async () => {
  const many = conllu(cases[1].spacy).repeat(15_000);
  await refuses(() => triplesOf(many + conllu("tree/NOUN/9/dep")), /^corpus:105002: the HEAD is 9/);
  await refuses(() => triplesOf(conllu("tree/NOUN/_/_")), /^corpus:2: a thesaurus needs the UPOS, HEAD/);
});

test("damaged CoNLL-U gives triples or a clear error", () =>
  survivesDamage(Buffer.from(cases.map(({ universal }) => conllu(universal)).join("")), async (bytes) => {
    for (const triple of await triplesOf(bytes)) assert.not.match(triple, "undefined");
  }));

test.run();
