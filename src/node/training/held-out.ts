// WordNet's counts and order of senses come from SemCor, so a text of SemCor must see them without its own tags.

import { type Frequencies, smoothedCount } from "../../evidence/counts.js";
import type { Lexicon } from "../../inventory/lexicon.js";
import { isHeldOut } from "./english/held-out.js";
import type { Labelled } from "./labelled.js";

/** The Brown Corpus's press reports, hobbies and mysteries. Whole genres are more like a new domain than a sample is. */
export function isHeldOutGenre({ id }: Labelled): boolean {
  return /^br-[ael]/.test(id);
}

/** Those genres, and the documents that the English analyser has not learned from either. */
export function isHeldOutDocument(document: Labelled): boolean {
  return isHeldOutGenre(document) || isHeldOut(document.id);
}

/** Every fourth line of a text in models/. */
export function isHeldOutLine({ id }: Pick<Labelled, "id">): boolean {
  return Number(id) % 4 === 0;
}

export function tagsOf(documents: readonly Labelled[], lexicon: Lexicon): Map<number, number> {
  const tags = new Map<number, number>();
  for (const { keys } of documents.flatMap(({ questions }) => questions)) {
    for (const sense of keys.map((key) => lexicon.senseOfKey(key)))
      tags.set(sense, (tags.get(sense) ?? 0) + 1);
  }
  return tags;
}

/** Tied senses share a rank, or their order would leak the tags. */
export function frequenciesWithout(
  removed: readonly ReadonlyMap<number, number>[],
  lexicon: Lexicon,
): Frequencies {
  return (candidates) => {
    const counts = candidates.map((sense) =>
      Math.max(
        0,
        removed.reduce((count, tags) => count - (tags.get(sense) ?? 0), lexicon.tagCount(sense)),
      ),
    );
    return counts.map((count) => {
      const above = counts.filter((other) => other > count).length;
      const tied = counts.filter((other) => other === count).length;
      return smoothedCount(count, above + (tied - 1) / 2);
    });
  };
}
