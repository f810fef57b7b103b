import type { Lexicon } from "../../inventory/lexicon.js";
import { hashOf } from "./model.js";
import { OBJECT_FRAMES, shareWithFrames } from "./profile.js";
import type { Lexeme } from "./vocabulary.js";

/** What WordNet says of a lexeme, as hashes and small numbers. */
export interface Traits {
  id: number;
  /** Its class, and whether it is a name or has a slot. */
  kind: number;
  /** From 0 to 2: how many of its senses take an object. */
  transitivity: number;
  /** From 0 to 2: how many of its senses are motions, or things that can be touched. */
  concreteness: number;
  /** Whether most of its senses are times. */
  isTime: boolean;
  /** How far its glosses and synonyms use its own words, as those of "coral reef" do and those of "hot water" do not. */
  literalness: number;
  /** How many senses and examples it has. */
  standing: number;
}

const CONCRETE =
  /^(?:verb\.(?:motion|perception)|noun\.(?:artifact|location|object|body|plant|animal|food|substance))$/;

const knownTraits = new WeakMap<Lexeme, Traits>();

const PLACES = /^(?:way|structure|location|geological_formation|body_of_water|land|tract|facility)$/;
const knownPlaces = new WeakMap<Lexeme, boolean>();

/** Whether a fair part of a noun's senses are places that one can go to or through. */
export function isPlace(noun: Lexeme, lexicon: Lexicon): boolean {
  // Another wordnet's hypernyms may run in a circle.
  const isWithin = (synset: number, below: number[] = []): boolean =>
    !below.includes(synset) &&
    /^noun\.(?:artifact|location|object|Tops)$/.test(lexicon.lexicographerFile(synset)) &&
    (PLACES.test(lexicon.lemma(lexicon.synsetSenses(synset)[0])) ||
      lexicon.related(synset, "@", "@i").some((above) => isWithin(above, [...below, synset])));
  if (!knownPlaces.has(noun)) {
    const places = noun.senses.filter((sense) => isWithin(lexicon.synset(sense)));
    knownPlaces.set(noun, 5 * places.length >= noun.senses.length);
  }
  return knownPlaces.get(noun) as boolean;
}

export function traitsOf(lexeme: Lexeme, lexicon: Lexicon): Traits {
  return knownTraits.get(lexeme) ?? addTraits(lexeme, lexicon);
}

function addTraits(lexeme: Lexeme, lexicon: Lexicon): Traits {
  const { lemma, pos, senses, isName } = lexeme;
  const inFiles = (files: RegExp): number =>
    senses.filter((sense) => files.test(lexicon.lexicographerFile(lexicon.synset(sense)))).length;
  const words = lemma.split(/[_-]/);
  const glosses = Array.from(words.length > 1 ? senses : [], (sense) => lexicon.gloss(lexicon.synset(sense)));
  const defines = (word: string): number =>
    Number(glosses.some((gloss) => gloss.split('"', 1)[0].includes(word.slice(0, 5))));
  const traits = {
    id: hashOf(`${pos} ${lemma}`),
    kind: hashOf(`${pos} ${isName} ${/one's|oneself/.test(lemma)}`),
    transitivity:
      pos === "verb" ? Math.ceil(1.9 * shareWithFrames(lexeme, OBJECT_FRAMES, lexicon) - 0.001) : 0,
    concreteness: Math.round((2 * inFiles(CONCRETE)) / senses.length),
    isTime: 2 * inFiles(/^noun\.time$/) > senses.length,
    literalness: defines(words[0]) + 2 * defines(words[words.length - 1]),
    standing:
      2 * Math.min(32 - Math.clz32(senses.length), 3) + Number(glosses.some((gloss) => gloss.includes('"'))),
  };
  knownTraits.set(lexeme, traits);
  return traits;
}
