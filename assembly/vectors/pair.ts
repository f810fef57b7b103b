// One step of gradient ascent for an input vector v against its targets v', each with a label of 1 or 0:
//
//   step = rate (label - σ(v·v'))      v' += step v      v += Σ step v'
//
// Targets go three at a time, so that each load of v serves three rows, and all stays in registers.

import { Lanes } from "../lanes";
import { Model } from "./model";
import { addScaled, STEP } from "./rows";

export const GROUP: u32 = 3;
/** As in word2vec, a target whose score lies beyond this teaches nothing. */
const SATURATED: f32 = 6;

/** Sets the steps of a group. σ(x) is ½ + ½ tanh(x/2), and a Padé approximant of that is within 0.0002. */
function setSteps(model: Model, input: usize, group: usize, rate: f32): void {
  const first = load<usize>(model.targets + group);
  const second = load<usize>(model.targets + group, 4);
  const third = load<usize>(model.targets + group, 8);
  let firstLow = f32x4.splat(0);
  let secondLow = firstLow;
  let thirdLow = firstLow;
  let firstHigh = firstLow;
  let secondHigh = firstLow;
  let thirdHigh = firstLow;
  const bytes = usize(model.rowBytes);
  let at: usize = 0;
  do {
    const low = v128.load(input + at);
    const high = v128.load(input + at, 16);
    firstLow = Lanes.addProduct(firstLow, low, v128.load(first + at));
    firstHigh = Lanes.addProduct(firstHigh, high, v128.load(first + at, 16));
    secondLow = Lanes.addProduct(secondLow, low, v128.load(second + at));
    secondHigh = Lanes.addProduct(secondHigh, high, v128.load(second + at, 16));
    thirdLow = Lanes.addProduct(thirdLow, low, v128.load(third + at));
    thirdHigh = Lanes.addProduct(thirdHigh, high, v128.load(third + at, 16));
    at += STEP;
  } while (at < bytes);
  // [first, second, third, 0]
  const scores = Lanes.sums(
    f32x4.add(firstLow, firstHigh),
    f32x4.add(secondLow, secondHigh),
    f32x4.add(thirdLow, thirdHigh),
    f32x4.splat(0),
  );
  const squares = f32x4.mul(scores, scores);
  const above = Lanes.addProduct(f32x4.splat(15120), squares, f32x4.add(squares, f32x4.splat(420)));
  const below = Lanes.addProduct(
    f32x4.splat(60480),
    squares,
    Lanes.addProduct(f32x4.splat(6720), squares, f32x4.splat(60)),
  );
  const sigmoids = Lanes.addProduct(f32x4.splat(0.5), scores, f32x4.div(above, below));
  const steps = f32x4.mul(f32x4.splat(rate), f32x4.sub(v128.load(model.labels + group), sigmoids));
  v128.store(model.steps + group, v128.and(steps, f32x4.lt(squares, f32x4.splat(SATURATED * SATURATED))));
}

/** Moves a group's rows, and gathers what they add to the input vector. */
function takeSteps(model: Model, input: usize, group: usize): void {
  const first = load<usize>(model.targets + group);
  const second = load<usize>(model.targets + group, 4);
  const third = load<usize>(model.targets + group, 8);
  const firstStep = v128.load32_splat(model.steps + group);
  const secondStep = v128.load32_splat(model.steps + group, 4);
  const thirdStep = v128.load32_splat(model.steps + group, 8);
  const change = model.change;
  const bytes = usize(model.rowBytes);
  let at: usize = 0;
  do {
    const low = v128.load(input + at);
    const high = v128.load(input + at, 16);
    let lowChange = v128.load(change + at);
    let highChange = v128.load(change + at, 16);
    const firstLow = v128.load(first + at);
    const firstHigh = v128.load(first + at, 16);
    v128.store(first + at, Lanes.addProduct(firstLow, firstStep, low));
    v128.store(first + at, Lanes.addProduct(firstHigh, firstStep, high), 16);
    lowChange = Lanes.addProduct(lowChange, firstStep, firstLow);
    highChange = Lanes.addProduct(highChange, firstStep, firstHigh);
    const secondLow = v128.load(second + at);
    const secondHigh = v128.load(second + at, 16);
    v128.store(second + at, Lanes.addProduct(secondLow, secondStep, low));
    v128.store(second + at, Lanes.addProduct(secondHigh, secondStep, high), 16);
    lowChange = Lanes.addProduct(lowChange, secondStep, secondLow);
    highChange = Lanes.addProduct(highChange, secondStep, secondHigh);
    const thirdLow = v128.load(third + at);
    const thirdHigh = v128.load(third + at, 16);
    v128.store(third + at, Lanes.addProduct(thirdLow, thirdStep, low));
    v128.store(third + at, Lanes.addProduct(thirdHigh, thirdStep, high), 16);
    lowChange = Lanes.addProduct(lowChange, thirdStep, thirdLow);
    highChange = Lanes.addProduct(highChange, thirdStep, thirdHigh);
    v128.store(change + at, lowChange);
    v128.store(change + at, highChange, 16);
    at += STEP;
  } while (at < bytes);
}

/** Trains the row at `input` against the model's first `count` targets, a multiple of GROUP. */
export function trainPair(model: Model, input: usize, count: u32, rate: f32): void {
  for (let target: u32 = 0; target < count; target += GROUP) setSteps(model, input, 4 * target, rate);
  for (let target: u32 = 0; target < count; target += GROUP) takeSteps(model, input, 4 * target);
  addScaled(input, model.change, 1, model.rowBytes);
  memory.fill(model.change, 0, model.rowBytes);
}
