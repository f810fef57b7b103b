import { readFileSync } from "node:fs";
import {
  CONTEXT_VECTOR_LENGTH,
  SENSES_FILE,
  SENSES_FORMAT,
  SLOT_MAP_SCALE,
} from "../../allwords/default/senses-pack.js";
import { ENGLISH_VECTORS_FILE, openEnglishVectors } from "../../context/english-vectors.js";
import { LEXICON_FILE } from "../../lexicon/format.js";
import { openLexicon } from "../../lexicon/lexicon.js";
import { PARTS_OF_SPEECH } from "../../lexicon/pos.js";
import { writePack } from "../../packs/pack.js";
import { quantise } from "./dense-rows.js";
import { emit, inProject } from "./paths.js";
import { readExamples } from "./senses/examples.js";
import { linkGlosses, reversed } from "./senses/gloss-links.js";
import { contentsOf, readGlosses } from "./senses/glosses.js";
import {
  associatesOf,
  contestedSynsets,
  rarities,
  senseTraits,
  storedVectors,
  totalWeight,
  typicalWord,
} from "./senses/sections.js";
import { glossVectors, relationGraph, smooth } from "./senses/sense-vectors.js";
import { fitSlotMaps } from "./senses/slot-maps.js";
import { readLicence } from "./wordnet-source.js";

const CREDIT = "Derived from Princeton WordNet 3.0 and from GloVe (Public Domain Dedication and License 1.0)";

const EXAMPLE_WEIGHT = 1.5;
const RELATION_SHARE = 0.5;
const GLOSS_SHARE = 0.25;

/** Works out each sense's vector, gloss words, associates and examples. */
export async function build(): Promise<void> {
  const lexicon = openLexicon(readFileSync(inProject("build/data", LEXICON_FILE)));
  const vectors = openEnglishVectors(readFileSync(inProject("build/data", ENGLISH_VECTORS_FILE)));
  const words = Array.from({ length: vectors.size }, (_, row) => vectors.vector(row));
  const glosses = readGlosses(lexicon, vectors);
  const relations = relationGraph(lexicon);

  // Rough vectors disambiguate the glosses, and the links that this finds make better vectors.
  const unsmoothed = glossVectors(glosses, words, EXAMPLE_WEIGHT);
  const rough = smooth(unsmoothed, [[relations, RELATION_SHARE]]);
  const links = linkGlosses(glosses, { lexicon, words, senseVectors: rough, relations });
  const mentions = reversed(links);
  const senseVectors = smooth(unsmoothed, [
    [relations, RELATION_SHARE],
    [links, GLOSS_SHARE],
  ]);

  // The maps learn from the examples, so their targets must not hold the examples' words.
  const examples = readExamples(glosses, lexicon, vectors);
  const targets = smooth(glossVectors(glosses, words, 0), [[relations, RELATION_SHARE]]);
  const slotMaps = PARTS_OF_SPEECH.flatMap((pos) =>
    fitSlotMaps(examples.filter((_, synset) => lexicon.pos(synset) === pos).flat(), words, targets),
  );

  const contested = contestedSynsets(lexicon);
  const glossWords = glosses.map(({ lemmaRows, definition, examples }) =>
    [...new Set([...lemmaRows, ...contentsOf([definition, ...examples])])].sort((a, b) => a - b),
  );
  const associates = contested.map((needed, synset) =>
    needed ? associatesOf(relations[synset], mentions[synset]) : [],
  );
  const storedExamples = examples.map((list, synset) => (contested[synset] ? list : []));

  const sections = {
    vectors: storedVectors(senseVectors, mentions, contested),
    typicalWord: quantise([typicalWord(words)], CONTEXT_VECTOR_LENGTH),
    slotMaps: quantise(slotMaps, SLOT_MAP_SCALE),
    rarity: rarities(glossWords),
    glossCounts: Uint8Array.from(glossWords, (list) => list.length),
    glossWords: Uint16Array.from(glossWords.flat()),
    associateCounts: Uint8Array.from(associates, (list) => list.length),
    associateSteps: Uint32Array.from(associates.flatMap((list) => list.map((next, at) => next - (list[at - 1] ?? 0)))),
    relationCounts: Uint16Array.from(relations, (list) => list.length),
    mentionCounts: Uint16Array.from(mentions, (list) => Math.round(totalWeight(list))),
    exampleCounts: Uint8Array.from(storedExamples, (list) => list.length),
    examples: Uint16Array.from(storedExamples.flat().flatMap(({ slots, form }) => [...slots, form])),
    traits: senseTraits(lexicon, examples.flat()),
  };
  const meta = { credit: CREDIT, licence: readLicence() };
  await emit(`data/${SENSES_FILE}`, writePack(SENSES_FORMAT, { meta, sections }));
}
