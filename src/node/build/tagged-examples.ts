// Training sentences for the part-of-speech model: WordNet's examples. WordNet gives the class of the word
// that each illustrates, and wink-nlp proposes the rest.

import model from "wink-eng-lite-web-model";
import winkNLP from "wink-nlp";
import { type Tag, TAGS } from "../../text/english/function-words.js";
import { type Piece, splitSentences } from "../../text/english/split.js";
import { TAG_OF_POS } from "../../text/english/tag-features.js";
import { observe, type Observed } from "../../text/english/tag-model.js";
import type { Vocabulary } from "../../text/english/vocabulary.js";

export interface TaggedExample {
  observed: Observed;
  /** For each word, an index into its possible tags, or -1 where wink-nlp's tag is not among them. */
  proposed: number[];
  /** The word whose tag is certain, or -1. */
  known: number;
}

/** wink-nlp's tags by the offset of their word. */
function createProposer(): (text: string) => Map<number, string> {
  const nlp = winkNLP(model, ["pos"]);
  return (text) => {
    const tokens = nlp.readDoc(text).tokens();
    const tags = tokens.out(nlp.its.pos);
    let end = 0;
    const entries = tokens.out().map((word, at): [number, string] => {
      const start = text.indexOf(word, end);
      end = start + word.length;
      return [start, tags[at] === "PROPN" ? "NOUN" : tags[at]];
    });
    return new Map(entries);
  };
}

/** Here be, have and do are auxiliaries only before another verb, since WordNet has their other uses. */
function isAuxiliary(pieces: readonly Piece[], tags: readonly (string | undefined)[], at: number): boolean {
  let next = at + 1;
  while (tags[next] === "ADV" || tags[next] === "PRON" || /^n[o']t$/.test(pieces[next]?.entry.form)) next++;
  if (at <= 1 && tags[next] === "DET" && tags[next + 1] === "NOUN") next += 2;
  return tags[next] === "VERB" || tags[next] === "AUX";
}

export function taggedExamples(vocabulary: Vocabulary): TaggedExample[] {
  const { lexicon } = vocabulary;
  const propose = createProposer();
  const examples: TaggedExample[] = [];
  for (let synset = 0; synset < lexicon.synsetCount; synset++) {
    const pos = lexicon.pos(synset);
    for (const text of lexicon.examples(synset)) {
      const lemmas = lexicon.synsetLemmas(synset);
      const proposals = propose(`${text}.`);
      for (const pieces of splitSentences(text, vocabulary)) {
        const tags = pieces.map(({ start }) => proposals.get(start));
        const illustrated = pieces.flatMap(({ entry }, at) => {
          const lemma = entry.readings.find((reading) => reading.pos === pos)?.lemma;
          const phrasal = pos === "verb" && lemmas.includes(`${lemma}_${pieces[at + 1]?.entry.form}`);
          return lemma && (phrasal || lemmas.includes(lemma) || lemmas.includes(entry.form)) ? [at] : [];
        });
        pieces.forEach(({ entry, written }, at) => {
          // wink-nlp takes "American" for a name wherever it stands.
          const isModifier = written !== entry.form && tags[at] === "NOUN" && (tags[at + 1] === "NOUN" || tags[at + 1] === "ADJ");
          if (isModifier && entry.readings.some(({ pos, isName }) => pos === "adjective" && isName)) tags[at] = "ADJ";
        });
        const known = illustrated.length === 1 ? illustrated[0] : -1;
        if (known >= 0) tags[known] = TAG_OF_POS[pos];
        pieces.forEach(({ entry }, at) => {
          const either = entry.functionTags?.includes("AUX") && /^(be|have|do)$/.test(entry.readings.find((r) => r.pos === "verb")?.lemma ?? "be");
          if (either && (tags[at] === "AUX" || tags[at] === "VERB")) tags[at] = isAuxiliary(pieces, tags, at) ? "AUX" : "VERB";
        });
        const observed = observe(pieces);
        const proposed = observed.profiles.map((profile, at) => profile.tags.indexOf(TAGS.indexOf(tags[at] as Tag)));
        examples.push({ observed, proposed, known });
      }
    }
  }
  return examples;
}
