// The words around a token, near and wide: as means of their vectors, and as Lesk's overlap with glosses.

import { blendAdd, blendStore } from "./blend";
import { columnOf, isContext, MAY_HAVE_SENSES, Passage } from "./passage";
import { rarityOf, Space } from "./space";

/** Reaches, in tokens. */
const NEAR = 8;
const WIDE = 50;
/** In the wide context, a word this many tokens away counts half. */
const WIDE_HALF = 15;
/** In the near context, what a word of another sentence counts. */
const OTHER_SENTENCE = 0.2;

function nearShare(passage: Passage, at: i32, other: i32): f64 {
  const share = passage.sentences[other] == passage.sentences[at] ? 1.0 : OTHER_SENTENCE;
  return share / <f64>(1 + abs(other - at));
}

function wideShare(at: i32, other: i32): f64 {
  return <f64>WIDE_HALF / <f64>(WIDE_HALF + abs(other - at));
}

/** A word as it is written says more of its neighbours, and its lemma is enough for the topic. */
function storeContext(passage: Passage, at: i32, isNear: bool, row: i32, length: f32): void {
  const space = passage.space;
  const reach = isNear ? NEAR : WIDE;
  const words = isNear ? passage.written : passage.contents;
  const end = min(passage.tokenCount, at + reach + 1);
  let count = 0;
  for (let other = max(0, at - reach); other < end; other++) {
    const share = isNear ? nearShare(passage, at, other) : wideShare(at, other);
    space.termRows[count] = words[other];
    space.termWeights[count] = <f32>(passage.weights[other] * share);
    // A branch here could not be predicted.
    count += <i32>isContext(passage, at, other);
  }
  blendAdd(space, count);
  blendStore(space, row, length);
}

/** Stores the two contexts of each token that may have senses, in the rows from `near` and from `wide` on. */
export function storeContexts(passage: Passage, near: i32, wide: i32, length: f32): void {
  for (let at = 0; at < passage.tokenCount; at++) {
    if (!(passage.traits[at] & MAY_HAVE_SENSES)) continue;
    storeContext(passage, at, true, near + at, length);
    storeContext(passage, at, false, wide + at, length);
  }
}

/** The summed presence of a gloss's words, in the lanes [near, wide, 0, 0]. */
function presenceIn(space: Space, synset: i32): v128 {
  const words = space.glossWords;
  const presence = space.presence;
  const end = space.glossStarts[synset + 1];
  let sums = f32x4.splat(0);
  for (let at = space.glossStarts[synset]; at < end; at++)
    sums = f32x4.add(sums, v128.load64_zero(presence.address(2 * <i32>words[at])));
  return sums;
}

function presenceInAssociates(space: Space, synset: i32): v128 {
  const end = space.associateStarts[synset + 1];
  let sums = f32x4.splat(0);
  for (let at = space.associateStarts[synset], associate = 0; at < end; at++) {
    associate += space.associateSteps[at];
    sums = f32x4.add(sums, presenceIn(space, associate));
  }
  return sums;
}

function addPresence(passage: Passage, at: i32, other: i32): void {
  const presence = passage.space.presence.from(2 * <i32>passage.contents[other]);
  const rarity = rarityOf(passage.space, passage.contents[other]);
  if (abs(other - at) <= NEAR) presence[0] += rarity * rarity * <f32>nearShare(passage, at, other);
  // A repeated word counts once, where it is nearest.
  presence[1] = max(presence[1], rarity * rarity * <f32>wideShare(at, other));
}

/** Four columns: the near and the wide words in a candidate's own gloss, and then in those of its associates. */
export function measureOverlap(passage: Passage): void {
  const space = passage.space;
  for (let target = 0; target < passage.targetCount; target++) {
    const place = passage.places[target];
    const first = max(0, place - WIDE);
    const end = min(passage.tokenCount, place + WIDE + 1);
    for (let other = first; other < end; other++)
      if (isContext(passage, place, other)) addPresence(passage, place, other);
    for (let at = passage.firstCandidate[target]; at < passage.firstCandidate[target + 1]; at++) {
      const own = presenceIn(space, passage.synsets[at]);
      const associated = presenceInAssociates(space, passage.synsets[at]);
      v128.store32_lane(columnOf(passage, 0).address(at), own, 0);
      v128.store32_lane(columnOf(passage, 1).address(at), own, 1);
      v128.store32_lane(columnOf(passage, 2).address(at), associated, 0);
      v128.store32_lane(columnOf(passage, 3).address(at), associated, 1);
    }
    for (let other = first; other < end; other++)
      store<u64>(space.presence.address(2 * <i32>passage.contents[other]), 0);
  }
}
