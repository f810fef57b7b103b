// The only text that a preset's weights are fitted to. Its heads have seen none of it at that point.

import { type Frequencies, tagFrequencies } from "../../evidence/counts.js";
import type { Lexicon } from "../../inventory/lexicon.js";
import { isHeldOut } from "./english/held-out.js";
import { frequenciesWithout, isHeldOutDocument, isHeldOutGenre, isHeldOutLine, tagsOf } from "./held-out.js";
import {
  asLists,
  asPlainText,
  bySentence,
  isAboutWord,
  type Labelled,
  readCorpus,
  readMarkedText,
} from "./labelled.js";

export interface TuningSet {
  /** Its share of the loss. */
  share: number;
  documents: Labelled[];
  /** The counts that it may see. */
  frequencies: Frequencies;
}

/** In tokens. */
const SHORT_SENTENCE = 14;

async function written(name: string): Promise<Labelled[]> {
  return (await readMarkedText(`models/text/${name}.txt`)).filter(isHeldOutLine);
}

/** For the choice among a reading's senses. Only `balanced` uses rare senses as often as common ones. */
export async function readTuningSets(lexicon: Lexicon): Promise<TuningSet[]> {
  const heldOut = (await readCorpus("en/train/semcor")).filter(isHeldOutDocument);
  const withoutOwn = frequenciesWithout([tagsOf(heldOut, lexicon)], lexicon);
  // Half of SemCor's documents tag only verbs.
  const semcor = heldOut
    .filter(isHeldOutGenre)
    .map((document) => ({ ...document, questions: document.questions.filter(isAboutWord) }))
    .filter(({ questions }) => questions.some(({ keys }) => keys[0].includes("%1:")));
  const sentences = semcor
    .flatMap(bySentence)
    .filter(({ input }, at) => input.length <= SHORT_SENTENCE || at % 8 === 0);
  const balanced = await readMarkedText("models/text/balanced.txt");
  const frequencies = tagFrequencies(lexicon);
  return [
    {
      share: 0.35,
      documents: semcor.filter((_, at) => at % 3 !== 0),
      frequencies: withoutOwn,
    },
    { share: 0.12, documents: sentences, frequencies: withoutOwn },
    { share: 0.04, documents: await readCorpus("en/eval/semeval2007"), frequencies },
    { share: 0.15, documents: await written("everyday"), frequencies },
    { share: 0.12, documents: await written("words"), frequencies },
    { share: 0.02, documents: await written("phrases"), frequencies },
    { share: 0.11, documents: await written("technical"), frequencies },
    { share: 0.02, documents: await readMarkedText("models/text/names.txt"), frequencies },
    { share: 0.015, documents: balanced, frequencies },
    { share: 0.005, documents: asLists(balanced), frequencies },
  ];
}

/** For the choice among readings: raw text that the English analyser has not learned from. */
export async function readReadingSets(lexicon: Lexicon): Promise<TuningSet[]> {
  const semcor = (await readCorpus("en/train/semcor")).filter(({ id }) => isHeldOut(id));
  const frequencies = tagFrequencies(lexicon);
  return [
    {
      share: 0.66,
      documents: semcor.map(asPlainText),
      frequencies: frequenciesWithout([tagsOf(semcor, lexicon)], lexicon),
    },
    { share: 0.15, documents: await written("everyday"), frequencies },
    { share: 0.1, documents: await written("technical"), frequencies },
    { share: 0.04, documents: await written("words"), frequencies },
    { share: 0.02, documents: await written("unlisted"), frequencies },
    { share: 0.03, documents: await readMarkedText("models/text/names.txt"), frequencies },
  ];
}
