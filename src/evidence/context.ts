// A sense's vector against the mean of the words around it.

import type { Domain } from "./domain.js";
import type { Evidence } from "./evidence.js";
import { contextCosine, type Knowledge } from "./knowledge/knowledge.js";
import { contextCosines, surroundingsOf } from "./knowledge/surroundings.js";

export function contextEvidence(knowledge: Knowledge, domain?: Domain): Evidence<"near" | "wide" | "topic"> {
  const { rows } = knowledge;
  return {
    features: ["near", "wide", "topic"],
    comparable: ["near", "topic"],
    measure(passage, { near, wide, topic }) {
      const surroundings = surroundingsOf(passage, knowledge);
      near.set(contextCosines(surroundings, (at) => rows.near + at));
      wide.set(contextCosines(surroundings, (at) => rows.wide + at));
      topic.set(contextCosines(surroundings, () => rows.topic));
      if (!domain) return;
      // The words that a domain uses like this one count as a second topic, with the same weight.
      for (const { word, first } of passage.targets) {
        domain.gather(word);
        for (let row = first; row < first + word.candidates.length; row++)
          topic[row] += contextCosine(surroundings.synsets[row], rows.domain, knowledge);
      }
    },
  };
}
