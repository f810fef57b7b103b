// Two views of which occurrences share a context. Their settings were chosen on the tuning sets.

import { WORD_VECTOR_LENGTH } from "../context/english-vectors.js";
import type { SolverOptions } from "../solver/types.js";
import type { Passage, View } from "./evidence.js";
import type { Knowledge } from "./knowledge/knowledge.js";
import { CONTEXT_VECTOR_LENGTH } from "./knowledge/senses-pack.js";
import { surroundingsOf } from "./knowledge/surroundings.js";

/** For vectors of length 1. */
const SENSE_BANDWIDTH = 0.45;
const CONTEXT_BANDWIDTH = 0.4;
/** The shares of the near and the wide context in an occurrence's place, beside 1 for the word itself. */
const NEAR_SHARE = 0.5;
const WIDE_SHARE = 0.25;

/** How many occurrences on each side stand with a word. */
const NEARBY_ITEMS = 6;
/** The kernel falls by a factor of e every so many tokens, and by `SENTENCE_GAP` more at the end of a sentence. */
const REACH = 12;
const SENTENCE_GAP = 16;

/** The bandwidths are fixed, since one sentence is too little to estimate them from. */
function solverOptions(context: number, neighbours = 12): SolverOptions {
  const bandwidth = { context, sense: SENSE_BANDWIDTH * CONTEXT_VECTOR_LENGTH };
  return {
    neighbours,
    maxIterations: 2,
    tolerance: 0,
    priorStrength: 0.25,
    countCopies: true,
    bandwidth,
    fixedBandwidth: true,
  };
}

/** Senses' places among senses. Without taking out what all share, vague ones would be near to everything. */
export function senseVectors(synsets: readonly number[], { space, rows }: Knowledge): Int8Array[] {
  return space.sums(synsets.length, rows.spare, CONTEXT_VECTOR_LENGTH, (at) => {
    space.add(rows.synsets + synsets[at], 1);
    space.add(rows.typicalSense, -1);
  });
}

/** What the views need to know of the word at a place. */
export interface ViewedWords {
  /** How much it tells of the others. */
  weight(passage: Passage, at: number): number;
  /** Adds its vector, at the length of a context, to the sum that the space is building. */
  add(passage: Passage, at: number): void;
}

function englishWords(knowledge: Knowledge): ViewedWords {
  const rowOf = (passage: Passage, at: number): number => surroundingsOf(passage, knowledge).contents[at];
  return {
    // A word that many glosses hold says little about the others.
    weight: (passage, at) => knowledge.senses.rarity[rowOf(passage, at)] / 255,
    add: (passage, at) => knowledge.space.add(rowOf(passage, at), CONTEXT_VECTOR_LENGTH / WORD_VECTOR_LENGTH),
  };
}

function byLemma(words: ViewedWords): View["item"] {
  return (passage, at) => {
    const { lemma, pinned } = passage.occurrences[at];
    // Guesses at one word would only echo each other's prior. A pinned sense is news to them.
    return { weight: words.weight(passage, at), group: pinned === undefined ? lemma : at };
  };
}

/** The paper's view: words that are used in the same way. */
export function alikeView(knowledge: Knowledge, neighbours?: number, words = englishWords(knowledge)): View {
  const { space, rows } = knowledge;
  return {
    name: "alike",
    item: byLemma(words),
    options: solverOptions(CONTEXT_BANDWIDTH * CONTEXT_VECTOR_LENGTH, neighbours),
    contextDistance(passage, places) {
      const vectors = space.sums(places.length, rows.spare, CONTEXT_VECTOR_LENGTH, (item) => {
        words.add(passage, places[item]);
        space.add(rows.near + places[item], NEAR_SHARE);
        space.add(rows.wide + places[item], WIDE_SHARE);
      });
      return { vectors };
    },
  };
}

/** Words that stand together. The squared distance is the count of tokens. */
export function nearbyView(knowledge: Knowledge, neighbours?: number, words = englishWords(knowledge)): View {
  return {
    name: "nearby",
    item: byLemma(words),
    options: solverOptions(Math.sqrt(REACH / 2), neighbours),
    contextDistance({ occurrences }, places) {
      const pairs: number[][] = [];
      places.forEach((at, item) => {
        for (let other = item + 1; other <= item + NEARBY_ITEMS && other < places.length; other++) {
          const parted = occurrences[places[other]].sentence !== occurrences[at].sentence;
          pairs.push([item, other, Math.sqrt(places[other] - at + (parted ? SENTENCE_GAP : 0))]);
        }
      });
      return { pairs };
    },
  };
}
