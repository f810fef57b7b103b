// A sense's vector against the one that the words around it suggest, by a regression on WordNet's examples.

import { DIMENSIONS, WORD_VECTOR_LENGTH } from "../context/english-vectors.js";
import { PARTS_OF_SPEECH, type Pos } from "../inventory/pos.js";
import type { Evidence } from "./evidence.js";
import { contextCosine, type Knowledge } from "./knowledge/knowledge.js";
import { CONTEXT_VECTOR_LENGTH, SLOT_MAP_SCALE } from "./knowledge/senses-pack.js";
import { surroundingsOf } from "./knowledge/surroundings.js";
import { NO_WORD, SLOT_COUNT } from "./knowledge/word-rows.js";

export function slotEvidence(knowledge: Knowledge): Evidence<"slots"> {
  const { space, rows } = knowledge;
  return {
    features: ["slots"],
    comparable: ["slots"],
    measure(passage, { slots }) {
      const surroundings = surroundingsOf(passage, knowledge);
      for (const { at, word, first } of passage.targets) {
        const maps = rows.slotMaps + PARTS_OF_SPEECH.indexOf(word.pos as Pos) * SLOT_COUNT * DIMENSIONS;
        surroundings.slots.subarray(at * SLOT_COUNT, (at + 1) * SLOT_COUNT).forEach((row, slot) => {
          if (row !== NO_WORD) space.addProjected(maps + slot * DIMENSIONS, row, 1 / SLOT_MAP_SCALE);
        });
        const strength = space.store(rows.spare, CONTEXT_VECTOR_LENGTH) / WORD_VECTOR_LENGTH;
        for (let row = first; row < first + word.candidates.length; row++)
          slots[row] = contextCosine(surroundings.synsets[row], rows.spare, knowledge) * strength;
      }
    },
  };
}
