// Lesk's gloss overlap: the rare words that the context shares with a sense's gloss, and with its associates'.

import type { Evidence } from "./evidence.js";
import type { Knowledge } from "./knowledge/knowledge.js";
import { surroundingsOf } from "./knowledge/surroundings.js";

const FEATURES = ["glossNear", "glossWide", "associatesNear", "associatesWide"] as const;

export function overlapEvidence(knowledge: Knowledge): Evidence<(typeof FEATURES)[number]> {
  return {
    features: FEATURES,
    measure(passage, { glossNear, glossWide, associatesNear, associatesWide }) {
      const { table, synsets } = surroundingsOf(passage, knowledge);
      const overlaps = table.overlaps();
      for (let row = 0; row < synsets.length; row++) {
        // A sense with many associates meets more words by chance.
        const chance = Math.sqrt(1 + knowledge.senses.associateCounts[synsets[row]]);
        glossNear[row] = Math.sqrt(overlaps.near[row]);
        glossWide[row] = Math.sqrt(overlaps.wide[row]);
        associatesNear[row] = Math.sqrt(overlaps.associatesNear[row] / chance);
        associatesWide[row] = Math.sqrt(overlaps.associatesWide[row] / chance);
      }
    },
  };
}
