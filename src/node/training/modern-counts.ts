import type { ModernCounts } from "../../evidence/modern-counts.js";
import type { Lexicon } from "../../inventory/lexicon.js";
import type { Language } from "../../language/language.js";
import { ln } from "../../numeric/elementary.js";
import { asPlainText } from "./labelled.js";
import { MODERN_SETS, type TrainingSet } from "./training-sets.js";

/** The odds are softened by so many uses of each kind. */
const PRIOR_USES = 0.3;
/** What a use in SemCor counts beside a modern one. The modern text looks out for unlisted senses, and so has too many. */
const OLD_USE = 0.3;

const rounded = (value: number): number => Math.round(10 * value) / 10;

export function modernCountsOf(
  sets: readonly TrainingSet[],
  language: Language,
  lexicon: Lexicon,
): ModernCounts {
  const counts = new Map<number, number>();
  const misses = new Map<string, number>();
  const documents = sets
    .filter(({ name }) => MODERN_SETS.includes(name))
    .flatMap((set) => set.documents.filter(set.includes));
  for (const document of documents) {
    for (const { keys, start, end } of document.questions) {
      for (const sense of keys.map((key) => lexicon.senseOfKey(key)))
        counts.set(sense, (counts.get(sense) ?? 0) + 1 / keys.length);
      if (keys.length > 0) continue;
      const words = language.analyse(asPlainText(document).input, new Map());
      const word = words.find((each) => each.start === start && each.end === end);
      if (word?.candidates.length) misses.set(word.lemma, (misses.get(word.lemma) ?? 0) + 1);
    }
  }
  const unlisted = Array.from(misses, ([lemma, missed]) => {
    const listed = lexicon
      .senses(lemma)
      .reduce((sum, sense) => sum + (counts.get(sense) ?? 0) + OLD_USE * lexicon.tagCount(sense), 0);
    return [lemma, rounded(ln((missed + PRIOR_USES) / (listed + PRIOR_USES)))] as const;
  });
  const senses = [...counts.keys()].sort((a, b) => a - b);
  return {
    senses,
    counts: senses.map((sense) => rounded(counts.get(sense) as number)),
    unlisted: Object.fromEntries(unlisted),
  };
}
