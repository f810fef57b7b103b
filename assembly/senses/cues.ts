// The eight content words nearest to a token in its sentence, against each of its candidates.
//
// A panel holds the rows of four of them as 16-bit integers, in 50 steps of two dimensions:
//
//   step   | cue 0: d d+1 | cue 1: d d+1 | cue 2: d d+1 | cue 3: d d+1 |      16 bytes
//
// so that one pair of another row, in all lanes, gives a part of its product with each cue. The steps of the two
// panels alternate.

import { List } from "../list";
import { columnOf, IS_NOUN, isContext, Passage } from "./passage";
import { DIMENSIONS, loadFour, rarityOf, rowAt, Space, synsetAt } from "./space";

const MOST_CUES = 8;
const STEP_BYTES: usize = 32;
/** In tokens. */
const REACH = 12;
/** A word this many tokens beyond the next counts half. */
const HALF_DISTANCE = 4;
/** Two words with a lower cosine than this are taken to be unrelated. */
const RELATED: f32 = 0.35;

/** One token's cues. Mirrors `Cues` in src/wasm/passage.ts. */
@unmanaged
export class Cues {
  passage: Passage;
  /** The product of two equal words, and of a word with an equal sense. */
  wordScale: i32;
  senseScale: i32;
  /** The panels. */
  lemmas: usize;
  forms: usize;
  /** By cue. */
  places: List<i32>;
  senseWeights: List<f32>;
  glossWeights: List<f32>;
  nounWeights: List<f32>;
  /** How well it matches the sense as a whole, and any one word of its gloss but the word that is being tagged. */
  senseMatches: List<f32>;
  glossMatches: List<f32>;
  /** That word. */
  word: i32;
  /** See `fetchGlosses`. */
  fetched: i32;
}

function putInPanel(panel: usize, cue: usize, source: usize): void {
  let target = panel + cue * 4;
  for (let i: usize = 0; i < DIMENSIONS; i += 4, target += 2 * STEP_BYTES) {
    const four = loadFour(source + i);
    const pairs = i16x8.narrow_i32x4_s(four, four);
    v128.store32_lane(target, pairs, 0);
    v128.store32_lane(target + STEP_BYTES, pairs, 1);
  }
}

/** Finds the cues of the token at `at`, and returns how many it has. */
export function gatherCues(cues: Cues, at: i32): i32 {
  const passage = cues.passage;
  const space = passage.space;
  let count = 0;
  cues.word = passage.contents[at];
  // Next, last, next but one, and so on.
  for (let step = 2; step < 2 * (REACH + 1) && count < MOST_CUES; step++) {
    const distance = step >> 1;
    const other = step % 2 == 0 ? at + distance : at - distance;
    if (other < 0 || other >= passage.tokenCount || !isContext(passage, at, other)) continue;
    if (passage.sentences[other] != passage.sentences[at]) continue;
    const nearness = <f32>HALF_DISTANCE / <f32>(HALF_DISTANCE + distance - 1);
    const rarity = rarityOf(space, passage.contents[other]);
    cues.places[count] = other;
    cues.senseWeights[count] = rarity / <f32>cues.senseScale;
    cues.glossWeights[count] = rarity * rarity * nearness;
    cues.nounWeights[count] = passage.traits[other] & IS_NOUN ? nearness : 0;
    putInPanel(cues.lemmas, count, rowAt(space, passage.contents[other]));
    putInPanel(cues.forms, count++, rowAt(space, passage.written[other]));
  }
  return count;
}

/** Raises each of eight 32-bit integers to the higher of two rows' products with that cue. */
function raiseToProducts(row: usize, other: usize, panels: usize, results: usize): void {
  let low = i32x4.splat(0);
  let high = low;
  let otherLow = low;
  let otherHigh = low;
  for (let i: usize = 0; i < DIMENSIONS; i += 4, panels += 2 * STEP_BYTES) {
    const four = v128.load8x8_s(row + i);
    const otherFour = v128.load8x8_s(other + i);
    let pair = v128.shuffle<i32>(four, four, 0, 0, 0, 0);
    let otherPair = v128.shuffle<i32>(otherFour, otherFour, 0, 0, 0, 0);
    let lows = v128.load(panels, 0);
    let highs = v128.load(panels, 16);
    low = i32x4.add(low, i32x4.dot_i16x8_s(pair, lows));
    high = i32x4.add(high, i32x4.dot_i16x8_s(pair, highs));
    otherLow = i32x4.add(otherLow, i32x4.dot_i16x8_s(otherPair, lows));
    otherHigh = i32x4.add(otherHigh, i32x4.dot_i16x8_s(otherPair, highs));
    pair = v128.shuffle<i32>(four, four, 1, 1, 1, 1);
    otherPair = v128.shuffle<i32>(otherFour, otherFour, 1, 1, 1, 1);
    lows = v128.load(panels, 32);
    highs = v128.load(panels, 48);
    low = i32x4.add(low, i32x4.dot_i16x8_s(pair, lows));
    high = i32x4.add(high, i32x4.dot_i16x8_s(pair, highs));
    otherLow = i32x4.add(otherLow, i32x4.dot_i16x8_s(otherPair, lows));
    otherHigh = i32x4.add(otherHigh, i32x4.dot_i16x8_s(otherPair, highs));
  }
  v128.store(results, i32x4.max_s(v128.load(results), i32x4.max_s(low, otherLow)));
  v128.store(results, i32x4.max_s(v128.load(results, 16), i32x4.max_s(high, otherHigh)), 16);
}

function fillResults(results: usize, value: i32): void {
  v128.store(results, i32x4.splat(value));
  v128.store(results, i32x4.splat(value), 16);
}

/** A word of a gloss, or the row of zeros in place of the word that is being tagged. */
function glossRow(cues: Cues, space: Space, at: i32): usize {
  const word = <i32>space.glossWords[at];
  return rowAt(space, word == cues.word ? space.wordCount - 1 : word);
}

/** Sets the matches of the cues that were last gathered. */
export function matchCues(cues: Cues, synset: i32): void {
  const space = cues.passage.space;
  const senseMatches = cues.senseMatches.address(0);
  const glossMatches = cues.glossMatches.address(0);
  fillResults(senseMatches, i32.MIN_VALUE);
  fillResults(glossMatches, 0);
  raiseToProducts(synsetAt(space, synset), synsetAt(space, synset), cues.forms, senseMatches);
  const last = space.glossStarts[synset + 1] - 1;
  for (let at = space.glossStarts[synset]; at <= last; at += 2)
    raiseToProducts(
      glossRow(cues, space, at),
      glossRow(cues, space, min(at + 1, last)),
      cues.lemmas,
      glossMatches,
    );
  for (let cue = 0; cue < MOST_CUES; cue += 4) {
    const product = f32x4.convert_i32x4_s(v128.load(cues.senseMatches.address(cue)));
    v128.store(cues.senseMatches.address(cue), f32x4.mul(product, v128.load(cues.senseWeights.address(cue))));
    const best = f32x4.convert_i32x4_s(v128.load(cues.glossMatches.address(cue)));
    const excess = f32x4.sub(f32x4.div(best, f32x4.splat(<f32>cues.wordScale)), f32x4.splat(RELATED));
    v128.store(
      cues.glossMatches.address(cue),
      f32x4.mul(f32x4.pmax(excess, f32x4.splat(0)), v128.load(cues.glossWeights.address(cue))),
    );
  }
}

/** WebAssembly has no prefetch. These reads do not wait for each other, so the rows come into the cache together. */
function fetchGlosses(cues: Cues, first: i32, end: i32): void {
  const space = cues.passage.space;
  let sum = 0;
  for (let candidate = first; candidate < end; candidate++) {
    const synset = cues.passage.synsets[candidate];
    for (let at = space.glossStarts[synset]; at < space.glossStarts[synset + 1]; at++) {
      const row = rowAt(space, space.glossWords[at]);
      sum += load<i32>(row) + load<i32>(row, 48) + load<i32>(row, 96);
    }
  }
  cues.fetched = sum;
}

/** Three columns: the best match with a candidate, the sum of the nouns' matches, and the best match with its gloss. */
export function measureCues(cues: Cues): void {
  const passage = cues.passage;
  for (let target = 0; target < passage.targetCount; target++) {
    const first = passage.firstCandidate[target];
    const end = passage.firstCandidate[target + 1];
    fetchGlosses(cues, first, end);
    const count = gatherCues(cues, passage.places[target]);
    for (let at = first; at < end; at++) {
      let best = f32x4.splat(0);
      let inGloss = best;
      let nouns: f32 = 0;
      if (count > 0) matchCues(cues, passage.synsets[at]);
      for (let cue = 0; cue < count; cue++) {
        best = f32x4.pmax(best, v128.load32_zero(cues.senseMatches.address(cue)));
        nouns += cues.senseMatches[cue] * cues.nounWeights[cue];
        inGloss = f32x4.pmax(inGloss, v128.load32_zero(cues.glossMatches.address(cue)));
      }
      columnOf(passage, 0)[at] = f32x4.extract_lane(best, 0);
      columnOf(passage, 1)[at] = nouns;
      columnOf(passage, 2)[at] = f32x4.extract_lane(inGloss, 0);
    }
  }
}
