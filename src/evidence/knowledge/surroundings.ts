// A passage as word vectors. It is read once, for all the sources of evidence that need it.

import { rowWeight } from "../../context/word-vectors.js";
import { lemmaSpelling } from "../../language/english/spelling.js";
import { TokenTrait } from "../../wasm/passage.js";
import { firstRowsOf, mayHaveSenses, type Passage } from "../evidence.js";
import type { Knowledge, Surroundings } from "./knowledge.js";
import { CONTEXT_SCALE, CONTEXT_VECTOR_LENGTH, SENSE_SCALE, WORD_SCALE } from "./senses-pack.js";
import {
  contentRows,
  formRow,
  NO_WORD,
  rarestRow,
  SLOT_COUNT,
  type WordRows,
  writeSlots,
} from "./word-rows.js";

const COMMON_WORDS = 500;
const MOST_REMEMBERED = 50_000;
/** A longer string may be a slice of its document, and would keep all of it alive. */
const LONGEST_REMEMBERED = 12;

/** Words repeat, and looking one up costs more than remembering it. */
function remember(known: Map<string, number>, word: string, row: number): number {
  if (known.size >= MOST_REMEMBERED) known.clear();
  if (word.length <= LONGEST_REMEMBERED) known.set(word, row);
  return row;
}

function rowOfForm(text: string, { knownForms, words }: Knowledge): number {
  return knownForms.get(text) ?? remember(knownForms, text, formRow(lemmaSpelling(text), words));
}

export function rowOfLemma(lemma: string, { knownLemmas, words, empty }: Knowledge): number {
  return knownLemmas.get(lemma) ?? remember(knownLemmas, lemma, rarestRow(contentRows(lemma, words, empty)));
}

function readRows({ occurrences }: Passage, knowledge: Knowledge): WordRows {
  const forms = new Uint16Array(occurrences.length);
  const contents = new Uint16Array(occurrences.length);
  const marks = new Uint8Array(occurrences.length);
  // Digits have no vectors.
  const anyNumber = rowOfForm("twenty", knowledge);
  for (let at = 0; at < occurrences.length; at++) {
    const { text, lemma, pos, tag, readings } = occurrences[at];
    // A rarer spelling has a vector of its own, which would lead to other senses.
    const usual = readings?.length ? readings[0].usual?.lemma : undefined;
    const form = rowOfForm(usual === undefined ? text : inUsualSpelling(text, lemma, usual), knowledge);
    forms[at] = tag === "NUM" && form === NO_WORD ? anyNumber : form;
    marks[at] = tag === "PUNCT" ? 1 : 0;
    contents[at] = pos === undefined ? NO_WORD : rowOfLemma(usual ?? lemma, knowledge);
  }
  return { forms, contents, marks };
}

function inUsualSpelling(text: string, lemma: string, usual: string): string {
  return text.toLowerCase().replace(lemma, usual);
}

function readPassage(passage: Passage, knowledge: Knowledge): Surroundings {
  const { occurrences, targets, senses } = passage;
  const { lexicon, space, rows } = knowledge;
  const wordRows = readRows(passage, knowledge);
  const { forms, contents, marks } = wordRows;
  const written = new Uint16Array(forms.length);
  const weights = new Float64Array(forms.length);
  const sentences = new Int32Array(forms.length);
  const traits = new Uint8Array(forms.length);
  const slots = new Uint16Array(forms.length * SLOT_COUNT);
  occurrences.forEach((word, at) => {
    written[at] = forms[at] === NO_WORD ? contents[at] : forms[at];
    weights[at] = rowWeight(contents[at], COMMON_WORDS);
    sentences[at] = word.sentence;
    if (contents[at] !== NO_WORD) space.add(contents[at], weights[at]);
    if (word.pos === "noun") traits[at] = TokenTrait.isNoun;
    if (!mayHaveSenses(word)) return;
    traits[at] |= TokenTrait.mayHaveSenses;
    writeSlots(wordRows, at, slots, at * SLOT_COUNT);
  });
  space.store(rows.topic, CONTEXT_VECTOR_LENGTH);
  const synsets = new Int32Array(senses).map((sense) => lexicon.synset(sense));
  const table = space.hold({
    contents,
    written,
    weights,
    sentences,
    traits,
    places: new Int32Array(targets.length).map((_, target) => targets[target].at),
    firstCandidate: firstRowsOf(passage),
    synsets,
    wordScale: WORD_SCALE,
    senseScale: SENSE_SCALE,
  });
  table.storeContexts(rows.near, rows.wide, CONTEXT_VECTOR_LENGTH);
  return { forms, contents, marks, written, slots, synsets, table };
}

/** The rows of a passage's words. The space's `topic`, `near` and `wide` rows then describe that passage. */
export function surroundingsOf(passage: Passage, knowledge: Knowledge): Surroundings {
  if (knowledge.held?.passage !== passage)
    knowledge.held = { passage, surroundings: readPassage(passage, knowledge) };
  return knowledge.held.surroundings;
}

/** By row of the passage: the cosine of its synset with the context row that `contextOf` gives for its token. */
export function contextCosines({ table }: Surroundings, contextOf: (at: number) => number): Float32Array {
  return table.products(contextOf, CONTEXT_SCALE);
}
