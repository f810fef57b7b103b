// The phrase that a word stands in, against the phrases of WordNet's examples for a sense.

import type { WordVectors } from "../context/word-vectors.js";
import { functionWords } from "../language/english/function-words.js";
import type { Evidence } from "./evidence.js";
import type { Knowledge } from "./knowledge/knowledge.js";
import { EXAMPLE_FIELDS, WORD_SCALE } from "./knowledge/senses-pack.js";
import { surroundingsOf } from "./knowledge/surroundings.js";
import { formRow, NO_WORD, Slot, SLOT_COUNT } from "./knowledge/word-rows.js";

// prettier-ignore
const FEATURES = [
  "sameForm", "samePrepositionBefore", "samePrepositionAfter", "sameWordBefore", "sameWordAfter", "sameKindAfter",
  "similarBefore", "similarAfter",
] as const;

/** Two words with a lower cosine than this are no more alike than any two. */
const CHANCE = 0.15;

const Kind = { other: 0, preposition: 1, nominal: 2, edge: 3 };

/** By word row: whether it is a preposition, starts a noun phrase, or ends the phrase. */
function wordKinds(words: WordVectors): Uint8Array {
  const kinds = new Uint8Array(NO_WORD + 1);
  for (const [word, [tag]] of functionWords()) {
    if (tag === "ADP" || word === "that") kinds[formRow(word, words)] = Kind.preposition;
    else if (tag === "DET" || tag === "PRON") kinds[formRow(word, words)] = Kind.nominal;
  }
  kinds[NO_WORD] = Kind.edge;
  return kinds;
}

export function exampleEvidence(knowledge: Knowledge): Evidence<(typeof FEATURES)[number]> {
  const { words, exampleStarts, space } = knowledge;
  const { examples } = knowledge.senses;
  const kinds = wordKinds(words);
  const similarity = (word: number, other: number): number =>
    word === NO_WORD || other === NO_WORD ? -CHANCE : space.dot(word, other) / WORD_SCALE - CHANCE;
  return {
    features: FEATURES,
    measure(passage, columns) {
      const { sameForm, sameKindAfter, similarBefore, similarAfter } = columns;
      const { samePrepositionBefore, samePrepositionAfter, sameWordBefore, sameWordAfter } = columns;
      const rows = surroundingsOf(passage, knowledge);
      const { slots, synsets } = rows;
      passage.targets.forEach(({ at, word, first }) => {
        const before = slots[at * SLOT_COUNT + Slot.before];
        const after = slots[at * SLOT_COUNT + Slot.after];
        const contentBefore = slots[at * SLOT_COUNT + Slot.contentBefore];
        const contentAfter = slots[at * SLOT_COUNT + Slot.contentAfter];
        const inflection = rows.forms[at] === rows.contents[at] ? NO_WORD : rows.forms[at];
        const sameBefore = kinds[before] === Kind.preposition ? samePrepositionBefore : sameWordBefore;
        const sameAfter = kinds[after] === Kind.preposition ? samePrepositionAfter : sameWordAfter;
        for (let row = first; row < first + word.candidates.length; row++) {
          const end = exampleStarts[synsets[row] + 1] * EXAMPLE_FIELDS;
          for (
            let start = exampleStarts[synsets[row]] * EXAMPLE_FIELDS;
            start < end;
            start += EXAMPLE_FIELDS
          ) {
            if (inflection !== NO_WORD && examples[start + SLOT_COUNT] === inflection) sameForm[row] = 1;
            if (before !== NO_WORD && examples[start + Slot.before] === before) sameBefore[row] = 1;
            if (after !== NO_WORD && examples[start + Slot.after] === after) sameAfter[row] = 1;
            if (kinds[after] >= Kind.nominal && kinds[examples[start + Slot.after]] === kinds[after])
              sameKindAfter[row] = 1;
            similarBefore[row] = Math.max(
              similarBefore[row],
              similarity(contentBefore, examples[start + Slot.contentBefore]),
            );
            similarAfter[row] = Math.max(
              similarAfter[row],
              similarity(contentAfter, examples[start + Slot.contentAfter]),
            );
          }
        }
      });
    },
  };
}
