// Single words of the sentence against a sense. One of them may decide the matter alone.

import { MOST_CUES } from "../wasm/passage.js";
import type { Cue, Evidence } from "./evidence.js";
import type { Knowledge } from "./knowledge/knowledge.js";
import { surroundingsOf } from "./knowledge/surroundings.js";

const FEATURES = ["bestWord", "nearNouns", "bestGlossWord"] as const;

export function cueEvidence(knowledge: Knowledge): Evidence<(typeof FEATURES)[number]> {
  const [own, rivals] = [new Float64Array(MOST_CUES), new Float64Array(MOST_CUES)];
  return {
    features: FEATURES,
    comparable: ["bestWord", "bestGlossWord"],
    measure(passage, { bestWord, nearNouns, bestGlossWord }) {
      const { best, nouns, inGloss } = surroundingsOf(passage, knowledge).table.cueMatches();
      bestWord.set(best);
      nearNouns.set(nouns);
      bestGlossWord.set(inGloss);
    },
    cues(passage, at, chosen) {
      const { table } = surroundingsOf(passage, knowledge);
      const { candidates } = passage.occurrences[at];
      const count = table.gatherCues(at);
      rivals.fill(0);
      for (let candidate = 0; candidate < candidates.length; candidate++) {
        const matches = table.matchCues(knowledge.lexicon.synset(candidates[candidate]));
        for (let cue = 0; cue < count; cue++) {
          const match = matches[cue] + matches[MOST_CUES + cue];
          if (candidate === chosen) own[cue] = match;
          else if (match > rivals[cue]) rivals[cue] = match;
        }
      }
      const cues: Cue[] = [];
      for (let cue = 0; cue < count; cue++)
        if (own[cue] > rivals[cue]) cues.push({ at: table.cuePlace(cue), lead: own[cue] - rivals[cue] });
      return cues;
    },
  };
}
