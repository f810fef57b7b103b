import type { Lexicon } from "../inventory/lexicon.js";
import { readSensePack } from "../inventory/sense-pack.js";
import { HEAD_FORMAT, type HeadPack } from "../learning/head/head.js";
import { type DataOptions, loadData } from "../packs/load.js";
import type { Candidates } from "../wasm/head.js";
import { type Evidence, firstRowsOf, type Passage } from "./evidence.js";

export async function loadHeadPack<Meta>(
  file: string,
  packaged: () => URL,
  lexicon: Lexicon,
  options: DataOptions,
): Promise<HeadPack<Meta>> {
  return readSensePack(HEAD_FORMAT, await loadData(file, packaged, options), file, lexicon);
}

/** How far up a new synset's hypernyms are followed. */
const MOST_STEPS = 3;

/** Heads know only Princeton's synsets. A new one counts as that which its sense came from, or as a broader one. */
function labelOf(sense: number, lexicon: Lexicon): number {
  const { princeton } = lexicon;
  let synset = lexicon.synset(sense);
  if (synset < princeton.synsetCount) return synset;
  if (lexicon.princetonSense(sense) >= 0) return princeton.synset(lexicon.princetonSense(sense));
  for (let step = 0; step < MOST_STEPS && synset >= princeton.synsetCount; step++)
    synset = lexicon.related(synset, "@", "@i")[0] ?? synset;
  return synset;
}

/** A head is trained on one word's senses at a time, so the level of its scores says nothing of a reading. */
function writeLeads(scores: Float32Array, firstRows: Int32Array, column: Float32Array): void {
  for (let target = 0; target < firstRows.length - 1; target++) {
    const [first, end] = [firstRows[target], firstRows[target + 1]];
    let best = scores[first];
    for (let row = first; row < end; row++) best = Math.max(best, scores[row]);
    for (let row = first; row < end; row++) column[row] = scores[row] - best;
  }
}

/** A trained head's score of each candidate. `score` runs the head with an input for each target. */
export function headEvidence(
  feature: string,
  lexicon: Lexicon,
  score: (passage: Passage, candidates: Candidates) => Float32Array,
): Evidence {
  return {
    features: [feature],
    measure(passage, columns) {
      const firstCandidate = firstRowsOf(passage);
      const labels = new Int32Array(passage.senses).map((sense) => labelOf(sense, lexicon));
      writeLeads(score(passage, { firstCandidate, labels }), firstCandidate, columns[feature]);
    },
  };
}
