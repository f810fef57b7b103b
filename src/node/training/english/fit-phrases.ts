// Fits the logistic regression that tells whether words which spell an entry are meant as it.

import type { Lexicon } from "../../../inventory/lexicon.js";
import { BEAM, taggedBy } from "../../../language/english/analyser.js";
import { Lattice } from "../../../language/english/lattice.js";
import type { Weights } from "../../../language/english/model.js";
import {
  matchesIn,
  phraseFeatures,
  phraseProbability,
  type TaggedSentence,
} from "../../../language/english/phrase-features.js";
import type { Match, Phrases } from "../../../language/english/phrases.js";
import type { CohesionMeasure } from "../../../language/language.js";
import { TAG_OF_POS } from "../../../inventory/pos.js";
import type { Random } from "../../../numeric/random.js";
import { Adagrad } from "./adagrad.js";
import type { Example } from "./examples.js";

export interface PhraseCase {
  features: number[];
  isMeant: boolean;
  weight: number;
}

const WEIGHT_COUNT = 1 << 18;
const RATES = [0.12, 0.1, 0.06, 0.03];
const INERTIA = 1;
/** SemCor was tagged with an older WordNet, and mostly without parted entries and slots. Its silence on those says less. */
const DOUBTFUL_WEIGHT = 0.12;
/** WordNet's examples and compounds show every entry, however seldom it is meant. */
const EXAMPLE_WEIGHT = 0.4;
/** One sentence in so many is judged as under the presets that have no vectors of senses. */
const WITHOUT_COHESION = 8;

const plain = (entry: string): string => entry.replaceAll("-", "_");
const nameOf = ({ lexeme }: Match): string => plain(`${lexeme.lemma} ${TAG_OF_POS[lexeme.pos]}`);

/** Whether the words stand as the entry's would, where SemCor's taggers may not have had it or looked for it. */
function mayBeOverlooked(match: Match, { best }: TaggedSentence, marked: ReadonlySet<string>): boolean {
  const { lexeme, first, last, resumes } = match;
  const isNoun = (at: number): boolean => /^(?:NOUN|PROPN)$/.test(best[at]?.tag);
  if (lexeme.pos === "noun")
    return !marked.has(nameOf(match)) && isNoun(first) && isNoun(last) && last === first + 1;
  if (lexeme.pos !== "verb" || best[first].tag !== "VERB") return false;
  const isParticle = best[last].tag === "ADV" && /^(?:up|off|out|down|away|back)$/.test(best[last].lemma);
  return (
    /one's|oneself/.test(lexeme.lemma) ||
    (resumes > first + 1 ? isParticle || last > resumes : isParticle && !marked.has(nameOf(match)))
  );
}

export function phraseCases(
  examples: readonly Example[],
  tagWeights: Weights,
  phrases: Phrases,
  lexicon: Lexicon,
  cohesion: CohesionMeasure,
): PhraseCase[] {
  const lattice = new Lattice(tagWeights);
  const marked = new Set(
    examples.flatMap(({ labels, marks }) =>
      marks === "none" ? [] : labels.map(({ entry }) => plain(entry ?? "")),
    ),
  );
  return examples.flatMap(({ sentence, labels, marks }, number) => {
    const measure = number % WITHOUT_COHESION === 0 ? undefined : cohesion;
    lattice.build(sentence, BEAM);
    lattice.infer();
    const tagged = taggedBy(lattice, sentence);
    return matchesIn(tagged, phrases).flatMap((match): PhraseCase[] => {
      const { lexeme, first, last } = match;
      const isMeant = plain(labels[first].entry ?? "") === nameOf(match);
      const isMarked = marks === "all" || (marks === "verbs" && lexeme.pos === "verb");
      // An example of one word alone shows that the entry around it is not meant.
      const isShown =
        marks === "none" &&
        (isMeant || labels[first].lemma !== undefined || labels[last].lemma !== undefined);
      // A name is marked only as a name, whether or not WordNet has it.
      if (
        !(isMarked || isShown) ||
        (!isMeant && lexeme.isName && labels[last].tags[0] === "PROPN" && labels[first].tags[0] === "PROPN")
      )
        return [];
      const isDoubtful = !isMeant && mayBeOverlooked(match, tagged, marked);
      const weight = (isShown ? EXAMPLE_WEIGHT : 1) * (isDoubtful ? DOUBTFUL_WEIGHT : 1);
      return [{ features: phraseFeatures(match, tagged, lexicon, measure), isMeant, weight }];
    });
  });
}

export function fitPhrases(cases: readonly PhraseCase[], random: Random): Int8Array {
  const learner = new Adagrad(WEIGHT_COUNT, RATES[0], INERTIA);
  for (learner.rate of RATES) {
    for (const { features, isMeant, weight } of random.shuffled(cases)) {
      learner.ascend(
        features,
        features.length,
        weight * (Number(isMeant) - phraseProbability(features, learner.weights)),
      );
    }
  }
  return learner.rounded();
}

export function scorePhrases(
  cases: readonly PhraseCase[],
  weights: Weights,
): { precision: number; recall: number } {
  const taken = cases.filter(
    ({ features, weight }) => weight === 1 && phraseProbability(features, weights) > 0.5,
  );
  const right = taken.filter(({ isMeant }) => isMeant).length;
  return { precision: right / taken.length, recall: right / cases.filter(({ isMeant }) => isMeant).length };
}
