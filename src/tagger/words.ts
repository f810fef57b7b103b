import type { Mention } from "../adaptation/competition.js";
import type { Prose } from "../document/prose.js";
import type { Pos } from "../inventory/pos.js";
import type { GivenToken } from "../language/given-token.js";
import { createDescriber, type Sense, type Vocabulary } from "./lookup.js";
import type { Occurrence } from "../language/language.js";
import { type Decision, largestAt, type Supporter, type WeighedReading } from "../method/method.js";

export interface RankedSense extends Sense {
  probability: number;
}

/** Another word's part in an answer. */
export interface Support {
  lemma: string;
  /** The sense of that word which gave most of its support. */
  key?: string;
  /** Where it is in the text, unless it came from another document or from the thesaurus. */
  start?: number;
  end?: number;
  /** From 0 to 1. */
  share: number;
}

export interface WordExplanation {
  /** The words whose senses carried the responsibility in the solver, strongest first. */
  supporters: Support[];
  /** In effect, how many different words had a say. */
  perplexity: number;
  /** Nearby words that matched the chosen sense's gloss or examples, strongest first. */
  cues: Support[];
}

/** Another way to read a word: as another class or lemma, as a name or none, or within a longer or shorter span. */
export interface Alternative {
  start: number;
  end: number;
  lemma: string;
  pos: Pos;
  proper?: true;
  /** Of the reading. Those of its senses sum to 1. */
  probability: number;
  senses: RankedSense[];
}

/** A noun, verb, adjective or adverb, or a multiword entry. */
export interface Word {
  /** As written: `input.slice(start, end)`. */
  text: string;
  start: number;
  end: number;
  lemma: string;
  pos: Pos;
  /** Set on a name, whose senses are only those of named things. */
  proper?: true;
  /** The probability that span, class, lemma and best sense are all right. 0 for a word with no senses. */
  confidence: number;
  /** Every candidate of this reading, best first. Empty if WordNet lacks the word. */
  senses: RankedSense[];
  /** Other plausible readings, best first. */
  alternatives: Alternative[];
  /** For the caller's own tokens: the token's index, and its id if it has one. */
  token?: number;
  id?: string;
  pinned?: true;
  explanation?: WordExplanation;
}

/** Where a section starts in its document: in the source, and among the caller's tokens. */
export interface Origin {
  offset: number;
  token: number;
}

/** A document, or a section of one, ready for a method. */
export interface Prepared {
  /** The caller's tokens, which match `occurrences` one for one. */
  given: readonly GivenToken[] | undefined;
  /** For raw text: what the offsets of `occurrences` point into. */
  prose?: Prose;
  occurrences: Occurrence[];
  origin?: Origin;
  /** With a glossary: its terms. */
  mentions?: Mention[];
}

/** A decided document in compact form. Its `Word`s are far larger, so they are made one at a time. */
export interface Annotation extends Prepared {
  decisions: (Decision | undefined)[];
}

/** The word for an occurrence, with its `top` senses, unless it is a function word, a mark, or only context. */
export type WordMaker = (annotation: Annotation, at: number, top?: number) => Word | undefined;

/** A named thing is a candidate both of a name and of its common noun, so the best sense may gain from two readings. */
function confidenceOf(
  { candidates, readings: own }: Occurrence,
  { probabilities, readings }: Decision,
): number {
  if (candidates.length === 0) return 0;
  const best = largestAt(probabilities);
  if (!readings) return (own?.[0]?.probability ?? 1) * probabilities[best];
  let total = readings[0].probability * probabilities[best];
  for (let rank = 1; rank < readings.length; rank++) {
    const at = readings[rank].reading.candidates.indexOf(candidates[best]);
    if (at >= 0) total += readings[rank].probability * readings[rank].probabilities[at];
  }
  return Math.min(total, 1) * readings[0].coverage;
}

/** More than any word has. */
const MAX_SENSES = 0x3fffffff;

export function createWordMaker({ lexicon, terms }: Vocabulary): WordMaker {
  const describe = createDescriber(lexicon, terms?.glossary);

  /** The `top` likeliest senses, best first. The lists are short, and an insertion sort is quickest. */
  const ranked = (candidates: readonly number[], probabilities: Float64Array, top: number): RankedSense[] => {
    const senses = new Array<RankedSense>(Math.min(top, candidates.length));
    for (let next = 0; next < candidates.length; next++) {
      const probability = probabilities[next];
      let at = Math.min(next, senses.length);
      for (; at > 0 && senses[at - 1].probability < probability; at--)
        if (at < senses.length) senses[at] = senses[at - 1];
      if (at === senses.length) continue;
      const { key, synset, gloss, examples, lemmas, category } = describe(candidates[next]);
      senses[at] = { key, synset, gloss, probability, lemmas, category, examples };
    }
    return senses;
  };

  const alternativeOf = (
    { reading, probability, probabilities }: WeighedReading,
    top: number,
  ): Alternative => {
    const { start, end, lemma, pos, proper, candidates } = reading;
    const alternative: Alternative = {
      start,
      end,
      lemma,
      pos,
      probability,
      senses: ranked(candidates, probabilities, top),
    };
    if (proper) alternative.proper = true;
    return alternative;
  };

  const alternativesOf = (readings: readonly WeighedReading[] | undefined, top: number): Alternative[] => {
    if (!readings || readings.length === 1) return [];
    const alternatives = new Array<Alternative>(readings.length - 1);
    for (let rank = 1; rank < readings.length; rank++)
      alternatives[rank - 1] = alternativeOf(readings[rank], top);
    return alternatives;
  };

  // Each shape is written out, since spreads are slow.
  const supportOf = (
    { lemma, sense, occurrence, share }: Supporter,
    { occurrences }: Annotation,
  ): Support => {
    const key = sense === undefined ? undefined : describe(sense).key;
    if (occurrence === undefined) return key === undefined ? { lemma, share } : { lemma, key, share };
    const { start, end } = occurrences[occurrence];
    return key === undefined ? { lemma, start, end, share } : { lemma, key, start, end, share };
  };

  return (annotation, at, top = MAX_SENSES) => {
    const occurrence = annotation.occurrences[at];
    const { text, start, end, lemma, pos, asked, pinned } = occurrence;
    if (pos === undefined || !asked) return undefined;
    const decision = annotation.decisions[at];
    if (terms?.only && !decision) return undefined;
    const word: Word = {
      text,
      start,
      end,
      lemma,
      pos,
      confidence: decision ? confidenceOf(occurrence, decision) : 0,
      senses: decision ? ranked(occurrence.candidates, decision.probabilities, top) : [],
      alternatives: alternativesOf(decision?.readings, top),
    };
    if (occurrence.tag === "PROPN") word.proper = true;
    if (annotation.given) word.token = at;
    if (annotation.given?.[at].id !== undefined) word.id = annotation.given[at].id;
    if (pinned !== undefined) word.pinned = true;
    if (decision?.explanation) {
      const { supporters, perplexity, cues } = decision.explanation;
      const convert = (list: Supporter[]): Support[] => list.map((each) => supportOf(each, annotation));
      word.explanation = { supporters: convert(supporters), perplexity, cues: convert(cues) };
    }
    return word;
  };
}
