// Mikolov, Sutskever, Chen, Corrado and Dean (2013), "Distributed Representations of Words and Phrases and
// their Compositionality". As in word2vec, each word of the window is the input that predicts the centre.

import { Model } from "./model";
import { GROUP, trainPair } from "./pair";
import { randomBelow, randomBits } from "./random";

/** The label of the blank row. It equals σ(0), so the row never moves. */
const NEUTRAL: f32 = 0.5;

function setTarget(model: Model, target: u32, row: usize, label: f32): void {
  store<usize>(model.targets + 4 * target, row);
  store<f32>(model.labels + 4 * target, label);
}

/** Drops frequent words at random, closing the gaps, and returns how many are left. */
function subsample(model: Model, sentence: usize, length: u32): u32 {
  let kept: u32 = 0;
  for (let at: u32 = 0; at < length; at++) {
    const word = load<u32>(sentence + 4 * at);
    store<u32>(sentence + 4 * kept, word);
    kept += u32(randomBits(model.random) <= load<u32>(model.keep + 4 * word));
  }
  return kept;
}

/**
 * Sets the targets that stand for a word, after room for the noise words: the word itself in equation 4
 * (negative sampling), and the nodes of its path in equation 3 (hierarchical softmax). Returns the count of all.
 */
function setWordTargets(model: Model, word: u32): u32 {
  let count = model.negative;
  if (count > 0) setTarget(model, count++, model.outputs + word * model.rowBytes, 1);
  const end = load<u32>(model.pathStarts + 4 * word, 4);
  for (let at = load<u32>(model.pathStarts + 4 * word); at < end; at++) {
    const step = load<u32>(model.paths + 4 * at);
    setTarget(model, count++, model.nodes + (step >> 1) * model.rowBytes, f32(step & 1));
  }
  while (count % GROUP != 0) setTarget(model, count++, model.blank, NEUTRAL);
  return count;
}

/** Draws the noise words of equation 4. The word itself is no noise. */
function drawNoise(model: Model, word: u32): void {
  for (let target: u32 = 0; target < model.negative; target++) {
    const slot = randomBelow(model.random, model.words);
    const entry = model.noise + 8 * slot;
    const noise = select(slot, load<u32>(entry, 4), randomBits(model.random) <= load<u32>(entry));
    const row = noise == word ? model.blank : model.outputs + noise * model.rowBytes;
    setTarget(model, target, row, noise == word ? NEUTRAL : 0);
  }
}

/** Learns from a sentence of u32 words, which it overwrites. */
export function skipGramSentence(model: Model, sentence: usize, length: u32, rate: f32): void {
  const kept = i32(subsample(model, sentence, length));
  for (let centre = 0; centre < kept; centre++) {
    const word = load<u32>(sentence + 4 * centre);
    const count = setWordTargets(model, word);
    // A window of random width makes near words count for more.
    const reach = 1 + i32(randomBelow(model.random, model.window));
    const last = min(kept - 1, centre + reach);
    for (let near = max(0, centre - reach); near <= last; near++) {
      if (near == centre) continue;
      drawNoise(model, word);
      trainPair(model, model.inputs + load<u32>(sentence + 4 * near) * model.rowBytes, count, rate);
    }
  }
}
