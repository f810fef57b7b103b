// What tagged text has taught about the words around a sense: a head over their vectors.

import { DIMENSIONS } from "../context/english-vectors.js";
import { PARTS_OF_SPEECH } from "../inventory/pos.js";
import { type Occurrence, tokenAt } from "../language/language.js";
import type { Head } from "../wasm/head.js";
import type { Evidence, Passage, Target } from "./evidence.js";
import { headEvidence } from "./head.js";
import type { Knowledge } from "./knowledge/knowledge.js";
import { surroundingsOf } from "./knowledge/surroundings.js";
import { NO_WORD, SLOT_COUNT } from "./knowledge/word-rows.js";

/** The slots, the nearest noun on each side, the word itself, and its near and wide contexts. */
const VECTORS = 11;
const ENDINGS = ["s", "ing", "ed"];
const FLAGS = 4 + PARTS_OF_SPEECH.length + ENDINGS.length + 1;
export const WINDOW_WIDTH = VECTORS * DIMENSIONS + FLAGS;

/** A flag that is set, at about the size of a large component of a vector. */
const SET = 16;
/** In tokens. */
const NOUN_REACH = 6;

const vectorRows = /* @__PURE__ */ new Int32Array(VECTORS);

/** Roughly a verb's subject or object, or what an adjective describes: the last of the nearest run of nouns. */
function nearestNoun(tokens: readonly Occurrence[], at: number, step: number, contents: Uint16Array): number {
  const { sentence } = tokens[at];
  for (
    let next = at + step, left = NOUN_REACH;
    left > 0 && tokenAt(tokens, next).sentence === sentence;
    next += step, left--
  ) {
    if (tokens[next].pos === "noun" && (step < 0 || tokenAt(tokens, next + 1).pos !== "noun"))
      return contents[next];
  }
  return NO_WORD;
}

function writeFlags(tokens: readonly Occurrence[], { at, word }: Target, input: Int8Array): void {
  const { text, lemma, pos, sentence } = word;
  const [before, after] = [tokenAt(tokens, at - 1), tokenAt(tokens, at + 1)];
  let flag = VECTORS * DIMENSIONS;
  input[flag++] = before.sentence !== sentence ? SET : 0;
  input[flag++] = after.sentence !== sentence || after.tag === "PUNCT" ? SET : 0;
  input[flag++] = before.tag === "PROPN" || after.tag === "PROPN" ? SET : 0;
  input[flag++] = text !== lemma && text !== text.toLowerCase() ? SET : 0;
  for (let each = 0; each < PARTS_OF_SPEECH.length; each++)
    input[flag++] = PARTS_OF_SPEECH[each] === pos ? SET : 0;
  for (let each = 0; each < ENDINGS.length; each++)
    input[flag++] =
      text !== lemma && text.endsWith(ENDINGS[each]) && !lemma.endsWith(ENDINGS[each]) ? SET : 0;
  input[flag] = text === lemma ? SET : 0;
}

/** Fills in a head's input. */
export function writeWindow(passage: Passage, target: Target, knowledge: Knowledge, input: Int8Array): void {
  const { at } = target;
  const { space, rows } = knowledge;
  const { slots, contents, written } = surroundingsOf(passage, knowledge);
  let place = 0;
  for (; place < SLOT_COUNT; place++) vectorRows[place] = slots[at * SLOT_COUNT + place];
  for (let step = -1; step <= 1; step += 2)
    vectorRows[place++] = nearestNoun(passage.occurrences, at, step, contents);
  vectorRows[place++] = written[at];
  vectorRows[place++] = rows.near + at;
  vectorRows[place] = rows.wide + at;
  space.copyRows(vectorRows, input);
  writeFlags(passage.occurrences, target, input);
}

export function windowEvidence(knowledge: Knowledge, head: Head): Evidence {
  return headEvidence("window", knowledge.lexicon, (passage, candidates) =>
    head.scoreBytes(candidates, (at, input) => writeWindow(passage, passage.targets[at], knowledge, input)),
  );
}
