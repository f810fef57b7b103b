// `npm run train:english` trains the English analyser's model on SemCor and MASC, and writes it to models/.

import { readFile, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { cohesionMeasure } from "../../../evidence/cohesion.js";
import { loadKnowledge } from "../../../evidence/knowledge/knowledge.js";
import { loadLexicon } from "../../../inventory/lexicon.js";
import { TAG_MODEL_FILE, TAG_MODEL_FORMAT } from "../../../language/english/model.js";
import { createSentenceReader } from "../../../language/english/sentence.js";
import { Vocabulary } from "../../../language/english/vocabulary.js";
import { seededRandom } from "../../../numeric/random.js";
import { writePack } from "../../../packs/pack.js";
import { openStringTable, writeStringTable } from "../../../packs/string-table.js";
import { dataPath } from "../data-folder.js";
import { isHeldOutLine } from "../held-out.js";
import {
  type LabelledDocument,
  readClassText,
  readExamples,
  readMasc,
  readModernText,
  readSemcor,
} from "./corpora.js";
import { type Example, exampleOf } from "./examples.js";
import { fitPhrases, phraseCases, scorePhrases } from "./fit-phrases.js";
import { fitTags, scoreTags } from "./fit-tags.js";
import { isHeldOut } from "./held-out.js";
import type { LabelledSentence } from "./labels.js";
import { madeUpSentences } from "./made-up.js";
import { variationsOf } from "./registers.js";
import { fitShares } from "./shares.js";

const CREDIT =
  "Learnt from the word classes, lemmas and multiword entries of SemCor 3.0 (Princeton University), the tags of MASC " +
  "(Copyright 2014 American National Corpus), Princeton WordNet 3.0, GloVe and model-labelled text";
/** The weights are scaled by whichever of these makes the probabilities best on the held-out documents. */
const SCALES = [0.75, 0.8, 0.85, 0.9, 1];
const DOUBT = 4;
/** There is little modern text with trusted labels, so it is seen more often. */
const MODERN_COPIES = 3;

const folder = dataPath("en/train");
const random = seededRandom(1);
const lexicon = await loadLexicon();
const vocabulary = new Vocabulary(lexicon);
const knowledge = await loadKnowledge(lexicon, {});
const cohesion = cohesionMeasure(knowledge);
const semcor = await readSemcor(folder, vocabulary);
const masc = await readMasc(folder, vocabulary);
/** Some lines are held out, as they are from the other models. */
const linesOf = (documents: readonly LabelledDocument[]): LabelledSentence[] =>
  documents.filter((document) => !isHeldOutLine(document)).flatMap(({ sentences }) => sentences);
const written = async (...names: string[]): Promise<LabelledSentence[]> =>
  linesOf((await Promise.all(names.map((name) => readModernText(name, vocabulary)))).flat());
const modern = [...(await written("everyday", "technical")), ...linesOf(await readClassText(vocabulary))];
// These were written to show one word or entry each, so they say nothing of how often a word has a class.
const [words, phrases] = [await written("words"), await written("phrases")];
const heldOut = semcor.filter(({ id }) => isHeldOut(id)).flatMap(({ sentences }) => sentences);
const prose = [...semcor, ...masc].filter(({ id }) => !isHeldOut(id)).flatMap(({ sentences }) => sentences);

const table = fitShares([...prose, ...modern], knowledge.words, vocabulary, random);
const forms = writeStringTable(table.forms);
const reader = createSentenceReader(vocabulary, {
  forms: openStringTable(forms, TAG_MODEL_FILE),
  shares: table.shares,
});
const observed = (sentences: readonly LabelledSentence[]): Example[] =>
  sentences.map((sentence) => exampleOf(sentence, vocabulary, reader));
const tests = observed(heldOut);
const examples = observed([
  ...prose,
  ...prose
    .filter(({ marks }) => marks !== "none")
    .flatMap((sentence) => variationsOf(sentence, vocabulary, random)),
  ...Array.from({ length: MODERN_COPIES }, () => [...modern, ...phrases]).flat(),
  ...words,
  ...readExamples(vocabulary),
  ...madeUpSentences(prose, vocabulary, random),
]);

const learner = fitTags(examples, random);
const [{ tagWeights, accuracy, loss }] = SCALES.map((scale) => {
  const tagWeights = learner.rounded(scale, DOUBT);
  return { tagWeights, ...scoreTags(tests, tagWeights) };
}).sort((a, b) => a.loss - b.loss);
console.log(`Held-out classes and lemmas: accuracy ${accuracy.toFixed(4)}, loss ${loss.toFixed(4)}`);

const phraseWeights = fitPhrases(
  phraseCases(examples, tagWeights, reader.phrases, lexicon, cohesion),
  random,
);
const { precision, recall } = scorePhrases(
  phraseCases(tests, tagWeights, reader.phrases, lexicon, cohesion),
  phraseWeights,
);
console.log(`Held-out multiword entries: precision ${precision.toFixed(3)}, recall ${recall.toFixed(3)}`);

const meta = { credit: CREDIT, licence: await readFile(join(folder, "LICENSE.semcor.txt"), "utf8") };
const sections = { forms, shares: table.shares, tagWeights, phraseWeights };
await writeFile(join("models", TAG_MODEL_FILE), writePack(TAG_MODEL_FORMAT, { meta, sections }));
