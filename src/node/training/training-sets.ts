// The text that the heads learn from.

import { type Frequencies, tagFrequencies } from "../../evidence/counts.js";
import type { Lexicon } from "../../inventory/lexicon.js";
import type { GivenToken } from "../../language/given-token.js";
import type { Example } from "../../learning/head/train.js";
import { ln } from "../../numeric/elementary.js";
import { frequenciesWithout, isHeldOutDocument, isHeldOutLine, tagsOf } from "./held-out.js";
import { asTokens, isAboutWord, type Labelled, readCorpus, readMarkedText } from "./labelled.js";
import { readExamples } from "./wordnet-examples.js";

export interface TrainingSet {
  name: string;
  documents: Labelled<GivenToken[]>[];
  /** What each of its examples counts. */
  weight: number;
  /** The counts that a document sees. The head learns what they leave unexplained. */
  frequencies(document: Labelled): Frequencies;
  /** Whether the head learns from a document. */
  includes(document: Labelled): boolean;
}

/** By document and question, a head's input, where the word could be found. */
export type Inputs = (ArrayLike<number> | undefined)[][];

/** The model-labelled text in models/text. */
export const MODERN_SETS = ["everyday", "technical", "words", "phrases", "unlisted"];

/** With `holdsOut`, the sets leave out what the preset's weights are fitted to. */
export async function readTrainingSets(lexicon: Lexicon, holdsOut: boolean): Promise<TrainingSet[]> {
  const semcor = await readCorpus("en/train/semcor");
  const heldOutTags = tagsOf(holdsOut ? semcor.filter(isHeldOutDocument) : [], lexicon);
  const usual = { weight: 1, frequencies: () => tagFrequencies(lexicon), includes: () => true };
  const written = async (name: string): Promise<TrainingSet> => ({
    ...usual,
    name,
    documents: (await readMarkedText(`models/text/${name}.txt`)).map(asTokens),
    // There is little of it, and it is the most like what users have.
    weight: 2,
    includes: (document) => !(holdsOut && isHeldOutLine(document)),
  });
  return [
    {
      ...usual,
      name: "semcor",
      documents: semcor,
      frequencies: (document) => frequenciesWithout([heldOutTags, tagsOf([document], lexicon)], lexicon),
      includes: (document) => !(holdsOut && isHeldOutDocument(document)),
    },
    { ...usual, name: "glosses", documents: await readCorpus("en/train/glosses"), weight: 0.5 },
    // Rare senses have as many examples as common ones, so there the counts explain nothing.
    {
      ...usual,
      name: "examples",
      documents: readExamples(lexicon),
      weight: 0.4,
      frequencies: () => (senses) => senses.map(() => 1),
    },
    ...(await Promise.all(MODERN_SETS.map(written))),
  ];
}

/** The examples of a set's questions that have a wrong answer too. */
export function examplesOf(set: TrainingSet, inputs: Inputs, lexicon: Lexicon): Example[] {
  return set.documents.flatMap((document, number) => {
    if (!set.includes(document)) return [];
    const frequencies = set.frequencies(document);
    return document.questions.flatMap((question, at) => {
      const input = inputs[number][at];
      const senses = question.keys.map((key) => lexicon.senseOfKey(key)).filter((sense) => sense >= 0);
      if (!input || senses.length === 0 || !isAboutWord(question)) return [];
      const candidates = lexicon.senses(lexicon.lemma(senses[0]), lexicon.pos(lexicon.synset(senses[0])));
      const right = candidates.map((sense) => senses.includes(sense));
      if (!right.includes(false)) return [];
      const labels = candidates.map((sense) => lexicon.synset(sense));
      return { input, labels, offsets: frequencies(candidates).map(ln), right, weight: set.weight };
    });
  });
}
