// Whether a verb's subject and object are somebody or something, against what its frames ask for.

import type { Lexicon } from "../inventory/lexicon.js";
import { type Occurrence, tokenAt } from "../language/language.js";
import type { Evidence } from "./evidence.js";
import { frameMatcher, isPassive } from "./frames.js";

type Kind = "somebody" | "something";

const SUBJECT_FRAMES: Record<Kind, ReadonlySet<number>> = {
  somebody: new Set([
    2, 7, 8, 9, 13, 14, 15, 16, 17, 18, 19, 20, 21, 22, 24, 25, 26, 27, 28, 29, 30, 31, 32, 33,
  ]),
  something: new Set([1, 3, 4, 5, 6, 10, 11, 12, 23, 34, 35]),
};
const OBJECT_FRAMES: Record<Kind, ReadonlySet<number>> = {
  somebody: new Set([9, 10, 14, 17, 18, 20, 24, 25, 30]),
  something: new Set([5, 8, 11, 15, 16, 19, 21, 31]),
};

const PERSONAL = /^(?:i|you|he|she|we|me|him|her|us|who)$/i;
const ANIMATE_FILES = new Set(["noun.person", "noun.animal", "noun.group"]);
const IN_NOUN_PHRASE = new Set(["DET", "ADJ", "NUM", "NOUN", "PROPN", "PRON"]);
/** How far from the verb, in tokens, an argument is looked for. */
const REACH = 4;

function kindOf({ text, pos, tag, candidates }: Occurrence, lexicon: Lexicon): Kind | undefined {
  if (PERSONAL.test(text) || tag === "PROPN") return "somebody";
  if (text.toLowerCase() === "it") return "something";
  if (pos !== "noun" || candidates.length === 0) return undefined;
  // By a vote of the noun's senses, since their order may not be used.
  let animate = 0;
  for (const sense of candidates)
    animate += Number(ANIMATE_FILES.has(lexicon.lexicographerFile(lexicon.synset(sense))));
  return 2 * animate >= candidates.length ? "somebody" : "something";
}

function subjectOf(tokens: readonly Occurrence[], at: number, lexicon: Lexicon): Kind | undefined {
  for (
    let before = at - 1;
    before >= at - REACH && tokenAt(tokens, before).sentence === tokens[at].sentence;
    before--
  ) {
    if (tokens[before].tag === "PUNCT") return undefined;
    const kind = kindOf(tokens[before], lexicon);
    if (kind) return kind;
  }
  return undefined;
}

/** The last noun or pronoun of the phrase that follows the verb. */
function objectOf(tokens: readonly Occurrence[], at: number, lexicon: Lexicon): Kind | undefined {
  let kind: Kind | undefined;
  for (let after = at + 1; after <= at + REACH && IN_NOUN_PHRASE.has(tokenAt(tokens, after).tag); after++) {
    kind = kindOf(tokens[after], lexicon) ?? kind;
  }
  return kind;
}

export function argumentEvidence(lexicon: Lexicon): Evidence<"subjectFits" | "objectFits"> {
  const [asSubject, asObject] = [SUBJECT_FRAMES, OBJECT_FRAMES].map(({ somebody, something }) =>
    frameMatcher(lexicon, [somebody, something]),
  );
  const fit = (matches: number, kind: Kind): number => (kind === "somebody" ? matches : matches >> 1) & 1;
  return {
    features: ["subjectFits", "objectFits"],
    measure({ occurrences, targets, senses }, { subjectFits, objectFits }) {
      targets.forEach(({ at, word, first }) => {
        if (word.pos !== "verb") return;
        const before = subjectOf(occurrences, at, lexicon);
        const passive = isPassive(occurrences, at);
        const subject = passive ? undefined : before;
        const object = passive ? before : objectOf(occurrences, at, lexicon);
        for (let row = first; row < first + word.candidates.length; row++) {
          if (subject) subjectFits[row] = fit(asSubject(senses[row]), subject);
          if (object) objectFits[row] = fit(asObject(senses[row]), object);
        }
      });
    },
  };
}
