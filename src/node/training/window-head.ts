import type { Knowledge } from "../../evidence/knowledge/knowledge.js";
import { WINDOW_WIDTH, writeWindow } from "../../evidence/window.js";
import type { GivenToken } from "../../language/given-token.js";
import type { Language } from "../../language/language.js";
import { passageBounds, passageOf } from "../../method/passages.js";
import { WINDOW_FILE, type WindowMeta } from "../../tagger/default-preset.js";
import type { HeadRecipe } from "./heads.js";
import { asPlainText, bySentence, type Labelled } from "./labelled.js";
import { modernCountsOf } from "./modern-counts.js";
import { senseVectorOf, synsetLabels } from "./synset-labels.js";
import { examplesOf, type Inputs } from "./training-sets.js";

/** One document in so many is read a sentence at a time, as many of users' texts are. */
const SENTENCE_STEP = 3;

/** The window around each question's word, as the tagger would find it in raw text. */
function windowsOf(
  document: Labelled<GivenToken[]>,
  language: Language,
  knowledge: Knowledge,
): Inputs[number] {
  const { lexicon } = knowledge;
  const occurrences = language.analyse(asPlainText(document).input, new Map());
  const windows: Inputs[number] = [];
  for (const bounds of passageBounds(occurrences)) {
    const passage = passageOf(occurrences.slice(...bounds));
    passage.occurrences.forEach((found, at) => {
      for (let next; (next = document.questions[windows.length]) && next.start < found.end;) {
        const sense = lexicon.senseOfKey(next.keys[0] ?? "");
        const input = sense >= 0 && found.candidates.length > 0 ? new Int8Array(WINDOW_WIDTH) : undefined;
        windows.push(input);
        if (!input) continue;
        const word = { ...found, lemma: lexicon.lemma(sense), pos: lexicon.pos(lexicon.synset(sense)) };
        writeWindow(passage, { at, word, first: 0 }, knowledge, input);
      }
    });
  }
  return windows;
}

export function windowRecipe(language: Language, knowledge: Knowledge): HeadRecipe {
  const { lexicon } = knowledge;
  const inputsOf = (document: Labelled<GivenToken[]>, at: number): Inputs[number] =>
    (at % SENTENCE_STEP === 0 ? bySentence(document) : [document]).flatMap((part) => {
      const windows = windowsOf(part, language, knowledge);
      return part.questions.map((_, question) => windows[question]);
    });
  return {
    file: WINDOW_FILE,
    settings: {
      widths: [64, 64],
      epochs: 12,
      rate: 0.002,
      rowRate: 0.003,
      decay: 0.05,
      dropout: 0.4,
      resolution: 3,
    },
    meta: (_, sets): WindowMeta => ({ modernCounts: modernCountsOf(sets, language, lexicon) }),
    examplesOf: (set) => examplesOf(set, set.documents.map(inputsOf), lexicon),
    labels: () => synsetLabels(lexicon, (synset) => senseVectorOf(synset, knowledge)),
  };
}
