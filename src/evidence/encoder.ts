// What a transformer makes of each word in its sentence: evidence for its sense and its class, and a context distance.

import type { Encoder } from "../encoder/encoder.js";
import type { Lexicon } from "../inventory/lexicon.js";
import { PARTS_OF_SPEECH, type Pos } from "../inventory/pos.js";
import type { Occurrence } from "../language/language.js";
import { ln, softmax } from "../numeric/elementary.js";
import { normalise, quantise } from "../numeric/vectors.js";
import type { Head } from "../wasm/head.js";
import { type Evidence, mayHaveSenses, type Passage, type View } from "./evidence.js";
import { headEvidence } from "./head.js";
import { CONTEXT_VECTOR_LENGTH } from "./knowledge/senses-pack.js";

/** Later layers of a model that was tuned for sentence embeddings know less of single words. */
export const WORD_LAYER = 6;
/** The labels of the head for classes. */
export const WORD_CLASSES = [...PARTS_OF_SPEECH, "name"] as const;

/** By occurrence, the vector of each word that has senses or readings. A passage is encoded once. */
export type WordStates = (passage: Passage) => (Float32Array | undefined)[];

/** A class that the head thinks less likely than this counts as this likely. */
const LEAST_CLASS = 0.002;
const BANDWIDTH = 0.5 * CONTEXT_VECTOR_LENGTH;

function encodePassage(occurrences: readonly Occurrence[], encoder: Encoder): (Float32Array | undefined)[] {
  const sentences: string[][] = [];
  const wanted: number[][] = [];
  let count = 0;
  const rows = occurrences.map((word, at) => {
    const { text, sentence } = word;
    if (sentence !== occurrences[at - 1]?.sentence) wanted[sentences.push([]) - 1] = [];
    const last = sentences.length - 1;
    const place = sentences[last].push(text.replaceAll("_", " ")) - 1;
    if (!mayHaveSenses(word)) return -1;
    wanted[last].push(place);
    return count++;
  });
  const vectors = encoder.wordVectors(sentences, { layers: WORD_LAYER, wanted });
  const { dimensions } = encoder;
  return rows.map((row) =>
    row < 0 ? undefined : vectors.subarray(row * dimensions, (row + 1) * dimensions),
  );
}

export function wordStates(encoder: Encoder): WordStates {
  const known = new WeakMap<readonly Occurrence[], ReturnType<WordStates>>();
  return ({ occurrences }) => {
    let states = known.get(occurrences);
    if (!states) known.set(occurrences, (states = encodePassage(occurrences, encoder)));
    return states;
  };
}

function inputsOf(passage: Passage, states: WordStates): (target: number, input: Float32Array) => void {
  const vectors = states(passage);
  return (target, input) => input.fill(0).set(vectors[passage.targets[target].at] ?? []);
}

export function encoderEvidence(states: WordStates, head: Head, lexicon: Lexicon): Evidence {
  return headEvidence("encoder", lexicon, (passage, candidates) =>
    head.score(candidates, inputsOf(passage, states)),
  );
}

/** The log probability of a reading's class. It is the same for all its senses, and only tells readings apart. */
export function classEvidence(states: WordStates, head: Head): Evidence<"encoderClass"> {
  return {
    features: ["encoderClass"],
    comparable: ["encoderClass"],
    measure(passage, { encoderClass }) {
      const { targets } = passage;
      const { length } = WORD_CLASSES;
      const firstCandidate = new Int32Array(targets.length + 1).map((_, target) => target * length);
      const labels = new Int32Array(targets.length * length).map((_, at) => at % length);
      const scores = head.score({ firstCandidate, labels }, inputsOf(passage, states));
      targets.forEach(({ word, first }, target) => {
        const probabilities = softmax(scores.subarray(target * length, (target + 1) * length));
        const probability =
          probabilities[WORD_CLASSES.indexOf(word.tag === "PROPN" ? "name" : (word.pos as Pos))];
        encoderClass.fill(ln(probability + LEAST_CLASS), first, first + word.candidates.length);
      });
    },
  };
}

/**
 * The context distance between occurrences that the paper leaves as future work. `centre` is the mean of all words'
 * vectors. Two occurrences of one word have different contexts here, so each may support the other.
 */
export function encoderView(states: WordStates, centre: readonly number[], neighbours = 10): View {
  const bandwidth = { context: BANDWIDTH, sense: BANDWIDTH };
  return {
    name: "encoded",
    options: {
      neighbours,
      maxIterations: 5,
      tolerance: 0,
      priorStrength: 2,
      bandwidth,
      fixedBandwidth: true,
      countCopies: true,
    },
    item: () => ({}),
    contextDistance(passage, places) {
      const vectors = states(passage);
      const directionOf = (at: number): Float32Array =>
        normalise(Float32Array.from(centre, (mean, i) => (vectors[at]?.[i] ?? mean) - mean));
      return { vectors: places.map((at) => quantise([directionOf(at)], CONTEXT_VECTOR_LENGTH)) };
    },
  };
}
