// How central a sense is in WordNet, and to its own word. Both stand in for frequency.

import { ln } from "../numeric/elementary.js";
import type { Frequencies } from "./counts.js";
import type { Evidence } from "./evidence.js";
import type { Knowledge } from "./knowledge/knowledge.js";
import { SENSE_SCALE, Trait } from "./knowledge/senses-pack.js";
import { contextCosines, surroundingsOf } from "./knowledge/surroundings.js";

const TRAITS = ["hasAntonym", "hasDerivation", "isSatellite", "inOwnExample"] as const;
const FEATURES = [
  "relations",
  "mentions",
  ...TRAITS,
  "typical",
  "ownWord",
  "ownRareWord",
  "rareTopic",
] as const;

/** By count, ln(1 + count). 0 where it is not yet known. */
const logs = /* @__PURE__ */ new Float32Array(0x10000);

function writeLogCounts(counts: Uint16Array, synsets: Int32Array, column: Float32Array): void {
  for (let row = 0; row < column.length; row++) {
    const count = counts[synsets[row]];
    if (logs[count] === 0 && count > 0) logs[count] = ln(1 + count);
    column[row] = logs[count];
  }
}

function writeTrait(traits: Uint8Array, bit: number, senses: readonly number[], column: Float32Array): void {
  for (let row = 0; row < column.length; row++) column[row] = (traits[senses[row]] & bit) / bit;
}

/** With `frequencies`, a word's own vector and the passage's topic count for more the fewer counts the word has. */
export function centralityEvidence(
  knowledge: Knowledge,
  frequencies: Frequencies | undefined,
): Evidence<(typeof FEATURES)[number]> {
  const { senses, rows } = knowledge;
  return {
    features: FEATURES,
    comparable: ["ownWord", "mentions"],
    measure(passage, columns) {
      const surroundings = surroundingsOf(passage, knowledge);
      const { contents, synsets, table } = surroundings;
      const { ownWord, ownRareWord, rareTopic } = columns;
      writeLogCounts(senses.relationCounts, synsets, columns.relations);
      writeLogCounts(senses.mentionCounts, synsets, columns.mentions);
      for (const trait of TRAITS) writeTrait(senses.traits, Trait[trait], passage.senses, columns[trait]);
      columns.typical.set(contextCosines(surroundings, () => rows.typicalWord));
      ownWord.set(table.products((at) => contents[at], SENSE_SCALE));
      if (!frequencies) return;
      const topic = contextCosines(surroundings, () => rows.topic);
      passage.targets.forEach(({ word, first }) => {
        const scarcity = 1 / Math.sqrt(frequencies(word.candidates).reduce((sum, count) => sum + count));
        for (let row = first; row < first + word.candidates.length; row++) {
          ownRareWord[row] = ownWord[row] * scarcity;
          rareTopic[row] = topic[row] * scarcity;
        }
      });
    },
  };
}
