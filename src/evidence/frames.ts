// What follows a verb, against the sentence frames that WordNet lists for a sense. The numbers are wninput(5)'s.

import type { Lexicon } from "../inventory/lexicon.js";
import { OBJECT_FRAMES } from "../language/english/profile.js";
import { type Occurrence, tokenAt } from "../language/language.js";
import type { Evidence } from "./evidence.js";

const FEATURES = [
  "complementFrame",
  "clauseFrame",
  "objectFrame",
  "onlyObjectFrames",
  "prepositionFrame",
  "bareFrame",
] as const;

type Feature = (typeof FEATURES)[number];

/** A shape of verb phrase: the frames that allow it, and the feature that says that a sense has one of them. */
interface Shape {
  frames: ReadonlySet<number>;
  feature: Feature;
}

const SHAPES = {
  infinitive: { frames: new Set([28, 32]), feature: "complementFrame" },
  gerund: { frames: new Set([33]), feature: "complementFrame" },
  adjective: { frames: new Set([6, 7]), feature: "complementFrame" },
  objectAndInfinitive: { frames: new Set([24, 25]), feature: "complementFrame" },
  objectAndAdjective: { frames: new Set([5]), feature: "complementFrame" },
  clause: { frames: new Set([26, 29, 34]), feature: "clauseFrame" },
  twoObjects: { frames: new Set([5, 14]), feature: "clauseFrame" },
  object: { frames: OBJECT_FRAMES, feature: "objectFrame" },
  preposition: { frames: new Set([4, 12, 13, 22, 27]), feature: "prepositionFrame" },
  bare: { frames: new Set([1, 2, 3, 23]), feature: "bareFrame" },
} satisfies Record<string, Shape>;

const CLAUSE_OPENER = /^(?:that|whether|if|how|what|why|i|he|she|we|they)$/i;
const POSSESSIVE = /^(?:my|your|his|her|its|our|their)$/i;
const MODIFIERS = new Set(["DET", "NUM", "ADJ"]);
const NOMINALS = new Set(["NOUN", "PROPN", "PRON"]);
const LONGEST_OBJECT = 6;
const MOST_ADVERBS = 2;
const FRAME_COUNT = 35;

/** The nearest token on one side of `at` that is not an adverb. */
function pastAdverbs(tokens: readonly Occurrence[], at: number, step: number): number {
  let next = at + step;
  for (let left = MOST_ADVERBS; left > 0 && tokenAt(tokens, next).tag === "ADV"; left--) next += step;
  return next;
}

export function isPassive(tokens: readonly Occurrence[], at: number): boolean {
  const auxiliary = tokenAt(tokens, pastAdverbs(tokens, at, -1)).lemma;
  return (auxiliary === "be" || auxiliary === "get") && !/(?:ing|s)\b/i.test(tokens[at].text);
}

function startsInfinitive(tokens: readonly Occurrence[], at: number): boolean {
  return (
    tokenAt(tokens, at).lemma === "to" &&
    (tokenAt(tokens, at + 1).tag === "VERB" || tokenAt(tokens, at + 1).tag === "AUX")
  );
}

function shapeOfNominal(tokens: readonly Occurrence[], first: number): Shape {
  const tag = (at: number): string => (at < first + LONGEST_OBJECT ? tokenAt(tokens, at).tag : "");
  let end = first;
  while (MODIFIERS.has(tag(end)) || (tag(end) === "PRON" && POSSESSIVE.test(tokens[end].text))) end++;
  if (tag(first) === "ADJ" && !NOMINALS.has(tag(end))) return SHAPES.adjective;
  while (NOMINALS.has(tag(end))) end++;
  if (startsInfinitive(tokens, end)) return SHAPES.objectAndInfinitive;
  if (tag(end) === "DET") return SHAPES.twoObjects;
  return tag(end) === "ADJ" && !NOMINALS.has(tag(end + 1)) ? SHAPES.objectAndAdjective : SHAPES.object;
}

/** A guess at the shape of the phrase of the verb at `at`, from tags alone. */
function shapeAt(tokens: readonly Occurrence[], at: number): Shape {
  const passive = isPassive(tokens, at);
  const nextAt = pastAdverbs(tokens, at, 1);
  if (startsInfinitive(tokens, nextAt)) return passive ? SHAPES.objectAndInfinitive : SHAPES.infinitive;
  if (passive) return SHAPES.object;
  if (tokenAt(tokens, nextAt).sentence !== tokens[at].sentence) return SHAPES.bare;
  const { text, tag } = tokens[nextAt];
  if (CLAUSE_OPENER.test(text)) return SHAPES.clause;
  if (tag === "VERB" && /ing$/i.test(text)) return SHAPES.gerund;
  if (MODIFIERS.has(tag) || NOMINALS.has(tag)) return shapeOfNominal(tokens, nextAt);
  return tag === "ADP" || tag === "PART" ? SHAPES.preposition : SHAPES.bare;
}

/** For a sense: bit `n` is set if it has one of the frames of the `n`th set. */
export function frameMatcher(
  lexicon: Lexicon,
  sets: readonly ReadonlySet<number>[],
): (sense: number) => number {
  const known = new Uint16Array(lexicon.senseCount);
  const match = (sense: number): number => {
    const frames = lexicon.frames(sense);
    // The bit above the sets' marks the sense as known.
    const bits = sets.reduce(
      (sum, set, at) => sum + (Number(frames.some((frame) => set.has(frame))) << at),
      0,
    );
    return (known[sense] = bits + (1 << sets.length));
  };
  return (sense) => known[sense] || match(sense);
}

export function frameEvidence(lexicon: Lexicon): Evidence<Feature> {
  const shapes: Shape[] = Object.values(SHAPES);
  const allFrames = Array.from({ length: FRAME_COUNT }, (_, at) => at + 1);
  const withoutObject = new Set(allFrames.filter((frame) => !OBJECT_FRAMES.has(frame)));
  const matchesOf = frameMatcher(lexicon, [...shapes.map(({ frames }) => frames), withoutObject]);
  return {
    features: FEATURES,
    measure({ occurrences, targets, senses }, columns) {
      targets.forEach(({ at, word, first }) => {
        if (word.pos !== "verb") return;
        const shape = shapeAt(occurrences, at);
        const column = columns[shape.feature];
        const bit = shapes.indexOf(shape);
        for (let row = first; row < first + word.candidates.length; row++) {
          const matches = matchesOf(senses[row]);
          column[row] = (matches >> bit) & 1;
          if (shape === SHAPES.object) columns.onlyObjectFrames[row] = 1 - ((matches >> shapes.length) & 1);
        }
      });
    },
  };
}
