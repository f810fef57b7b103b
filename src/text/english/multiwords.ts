import { isEntry, type Match, type Sentence } from "./entry-rules.js";
import type { Reading, Vocabulary } from "./vocabulary.js";

/** Every entry that the pieces from `first` on might spell. A verb inflects at its start, a noun at either end. */
function matchesAt({ pieces, tags }: Sentence, first: number, vocabulary: Vocabulary): Match[] {
  const { lexicon } = vocabulary;
  const matches: Match[] = [];
  const follow = (phrase: string, last: number, only: Reading["pos"] | undefined): void => {
    const next = pieces[last + 1]?.written === "-" ? last + 2 : last + 1;
    if (next >= pieces.length) return;
    const { form, readings } = pieces[next].entry;
    for (const joint of form.startsWith("'") ? [""] : ["_", "-"]) {
      if (!lexicon.lemmas.hasPrefix(phrase + joint)) continue;
      const longer = phrase + joint + form;
      const before = matches.length;
      if (lexicon.lemmas.hasPrefix(longer)) {
        for (const pos of only ? [only] : (["noun", "verb", "adverb", "adjective"] as const)) {
          const reading = vocabulary.reading(longer, pos);
          if (reading) matches.push({ first, last: next, reading });
        }
      }
      if (only === undefined && matches.length === before && readings[0]?.pos === "noun") {
        for (const singular of lexicon.baseForms(form, "noun")) {
          const reading =
            singular === form ? undefined : vocabulary.reading(phrase + joint + singular, "noun");
          if (reading) matches.push({ first, last: next, reading });
        }
      }
      follow(longer, next, only);
    }
  };
  const { form, readings } = pieces[first].entry;
  if (tags[first] === "PUNCT") return matches;
  follow(form, first, undefined);
  for (const { lemma, pos } of readings) {
    if (lemma !== form && tags[first] === pos.toUpperCase()) follow(lemma, first, pos);
  }
  return matches;
}

/** The longest entry that really begins at a piece. */
export function multiwordAt(sentence: Sentence, first: number, vocabulary: Vocabulary): Match | undefined {
  let best: Match | undefined;
  for (const match of matchesAt(sentence, first, vocabulary)) {
    const better =
      !best ||
      match.last > best.last ||
      (match.last === best.last && match.reading.count > best.reading.count);
    if (better && isEntry(sentence, match, vocabulary)) best = match;
  }
  return best;
}
