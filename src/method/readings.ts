// Weighs a word's readings together with their senses. The language's probabilities are the prior, and a reading gains
// as its senses suit the context. A second choice, between a reading's senses and none of them, doubts names and
// abbreviations, for which the inventory often has only a namesake.

import { type Evidence, type Passage, Target } from "../evidence/evidence.js";
import { type Pos, TAG_OF_POS } from "../inventory/pos.js";
import { occurrenceOf } from "../language/candidates.js";
import { type Occurrence, Reading } from "../language/language.js";
import { exp, ln, softmaxInPlace } from "../numeric/elementary.js";
import { type Coverage, coverageFeatures, isDoubtful, readsFits } from "./coverage.js";
import { certain, WeighedReading } from "./method.js";
import { measure, priorOf, scoresOf } from "./prior.js";
import type { Features, ReadingWeights, Weights } from "./weights.js";

/** A reading whose senses have been measured. */
export class MeasuredReading {
  constructor(
    public reading: Reading,
    /** Of its candidates. */
    public probabilities: Float64Array,
    /** The logarithm of the sum of its candidates' odds, or NaN if nothing is to be compared with it. */
    public mass: number,
    /** Each comparable feature's mean over its candidates, by their probabilities. */
    public fits: Features,
  ) {}
}

/** A passage's targets, as they are found. */
interface Findings {
  targets: Target[];
  senses: number[];
  /** By target. */
  results: MeasuredReading[];
}

const NO_READINGS: readonly never[] = [];
const NO_FITS: Features = {};
const ONLY_SENSE = Float64Array.of(1);
const NO_SENSES = new Float64Array(0);
/** A weighed reading less likely than this is not offered. */
const PLAUSIBLE = 0.01;

/** A list of the same length, to be written over. */
function listFor<Item>(list: readonly unknown[]): Item[] {
  return list.slice() as Item[];
}

function onlyReading({ start, end, lemma, tag, candidates }: Occurrence, pos: Pos): Reading {
  return new Reading(start, end, lemma, pos, tag === "PROPN", 1, candidates);
}

/** The word whose senses stand for a reading's. Those of a usual spelling are in its own order. */
function standIn(word: Occurrence, reading: Reading): Occurrence {
  const { pos, proper, usual } = reading;
  const other = occurrenceOf(word, NO_READINGS, word.asked);
  other.lemma = usual?.lemma ?? reading.lemma;
  other.pos = pos;
  other.tag = proper ? "PROPN" : TAG_OF_POS[pos];
  other.candidates = usual?.candidates.toSorted((a, b) => a - b) ?? reading.candidates;
  return other;
}

/** Makes a target of each of a word's readings that leaves something to decide. */
function addReadings(
  word: Occurrence,
  at: number,
  inventory: Coverage,
  { targets, senses, results }: Findings,
): MeasuredReading[] {
  const readings = word.readings?.length ? word.readings : [onlyReading(word, word.pos as Pos)];
  const isCompared = readings.length > 1 || isDoubtful(word, inventory);
  const measured = listFor<MeasuredReading>(readings);
  for (let rank = 0; rank < readings.length; rank++) {
    const reading = readings[rank];
    const { length } = reading.candidates;
    const isSettled = length === 0 || word.pinned !== undefined || (length === 1 && !isCompared);
    const probabilities =
      !isSettled || length === 0 ? NO_SENSES : length === 1 ? ONLY_SENSE : certain(length, word.pinned ?? 0);
    const fits = isCompared && !isSettled ? {} : NO_FITS;
    const result = new MeasuredReading(reading, probabilities, NaN, fits);
    measured[rank] = result;
    if (isSettled) continue;
    const measuredWord = rank === 0 && !reading.usual ? word : standIn(word, reading);
    targets.push(new Target(at, measuredWord, senses.length));
    for (let candidate = 0; candidate < length; candidate++) senses.push(measuredWord.candidates[candidate]);
    results.push(result);
  }
  return measured;
}

/** The mean of a column's rows from `first` on, by their probabilities. */
function meanOf(column: Float32Array, first: number, probabilities: Float64Array): number {
  let mean = 0;
  for (let at = 0; at < probabilities.length; at++) mean += probabilities[at] * column[first + at];
  return mean;
}

/** A passage with a target for each reading that leaves something to decide, and each word's measured readings. */
export function measureReadings(
  occurrences: readonly Occurrence[],
  parts: Coverage & { evidence: readonly Evidence[] },
  weights: Weights,
): [Passage, (MeasuredReading[] | undefined)[]] {
  const { evidence } = parts;
  const findings: Findings = { targets: [], senses: [], results: [] };
  const measured = new Array<MeasuredReading[] | undefined>(occurrences.length).fill(undefined);
  occurrences.forEach((word, at) => word.pos && (measured[at] = addReadings(word, at, parts, findings)));
  const passage = { occurrences, targets: findings.targets, senses: findings.senses };
  const columns = measure(passage, evidence);
  const comparable = evidence.flatMap((source) => source.comparable ?? []);
  const scores = scoresOf(passage, columns, weights);
  findings.results.forEach((result, target) => {
    const { word, first } = passage.targets[target];
    const { usual } = result.reading;
    const firstScore = scores[first];
    const probabilities = priorOf(scores, passage.targets[target]);
    result.probabilities = usual
      ? inOrderOf(usual.candidates, word.candidates, probabilities)
      : probabilities;
    if (result.fits === NO_FITS) return;
    result.mass = firstScore - ln(probabilities[0]);
    for (const name of comparable) result.fits[name] = meanOf(columns[name], first, probabilities);
  });
  return [passage, measured];
}

function inOrderOf(
  order: readonly number[],
  senses: readonly number[],
  probabilities: Float64Array,
): Float64Array {
  return Float64Array.from(order, (sense) => probabilities[senses.indexOf(sense)]);
}

/** The readings that could stand in the word's place, and leave its neighbours as they are. */
export function rivalsIn(readings: readonly MeasuredReading[]): MeasuredReading[] {
  const { start, end, lemma } = readings[0].reading;
  return readings.filter(
    ({ reading }) =>
      reading.start === start && reading.end === end && reading.lemma.includes("_") === lemma.includes("_"),
  );
}

/** All that a reading is weighed by, but for its `fits`. */
function ownFeatures({ reading, mass, fits }: MeasuredReading, rivals: readonly MeasuredReading[]): Features {
  const { probability, pos, proper, candidates } = reading;
  // The scores of senses compare only within a class: "glasses" against "glass". The counts in them are mostly of the
  // singular, so those have a weight apart, and so has a word that matches a gloss.
  let [lead, countLead, glossLead] = [0, 0, 0];
  for (const peer of proper || candidates.length === 0 ? NO_READINGS : rivals) {
    if (peer.reading.pos !== pos || peer.reading.proper || peer.reading.candidates.length === 0) continue;
    lead = Math.min(lead, mass - peer.mass || 0);
    countLead = Math.min(countLead, (fits.tagCount ?? 0) - (peer.fits.tagCount ?? 0));
    glossLead = Math.min(glossLead, (fits.bestGlossWord ?? 0) - (peer.fits.bestGlossWord ?? 0));
  }
  return {
    language: ln(probability),
    lead,
    countLead,
    glossLead,
    noun: Number(pos === "noun"),
    verb: Number(pos === "verb"),
    adjective: Number(pos === "adjective"),
    adverb: Number(pos === "adverb"),
    proper: Number(proper),
    unlisted: Number(candidates.length === 0),
  };
}

export function readingFeatures(measured: MeasuredReading, rivals: readonly MeasuredReading[]): Features {
  return { ...measured.fits, ...ownFeatures(measured, rivals) };
}

function weighted(features: Features, weights: Features): number {
  let score = 0;
  for (const name in features) score += (features[name] as number) * (weights[name] ?? 0);
  return score;
}

function coverageOf(
  occurrences: readonly Occurrence[],
  at: number,
  measured: MeasuredReading,
  weights: Features,
  inventory: Coverage,
): number {
  if (occurrences[at].pinned !== undefined || measured.probabilities.length === 0) return 1;
  const features = coverageFeatures(occurrences, at, measured, inventory);
  const score = weighted(features, weights) + (readsFits(features) ? weighted(measured.fits, weights) : 0);
  return 1 / (1 + exp(-score));
}

/** Shares out the rivals' probability anew, and puts the reading to take first. */
function compare(
  weighed: WeighedReading[],
  measured: readonly MeasuredReading[],
  weights: Features,
): WeighedReading[] {
  const rivals = rivalsIn(measured);
  const shares = new Float64Array(rivals.length);
  let total = 0;
  rivals.forEach((rival, rank) => {
    total += rival.reading.probability;
    shares[rank] = weighted(rival.fits, weights) + weighted(ownFeatures(rival, rivals), weights);
  });
  softmaxInPlace(shares);
  let best = weighed[0];
  rivals.forEach((rival, rank) => {
    const each = weighed[measured.indexOf(rival)];
    each.probability = total * shares[rank];
    // The language has already judged whether a class that the inventory lacks is sure enough to take.
    const mayLead = each.reading.proper || each.reading.candidates.length > 0;
    if (mayLead && each.probability > best.probability) best = each;
  });
  const kept = Array.of(best);
  for (const each of weighed) {
    if (each === best || each.probability < PLAUSIBLE) continue;
    let at = kept.push(each) - 1;
    for (; at > 1 && kept[at - 1].probability < each.probability; at--) kept[at] = kept[at - 1];
    kept[at] = each;
  }
  return kept;
}

/** A word's readings with their new probabilities. The one to take is first, and the rest follow by probability. */
export function weighReadings(
  occurrences: readonly Occurrence[],
  at: number,
  measured: readonly MeasuredReading[],
  weights: ReadingWeights,
  inventory: Coverage,
): WeighedReading[] {
  const weighed = listFor<WeighedReading>(measured);
  for (let rank = 0; rank < measured.length; rank++) {
    const { reading, probabilities } = measured[rank];
    const coverage = coverageOf(occurrences, at, measured[rank], weights.coverage, inventory);
    weighed[rank] = new WeighedReading(reading, reading.probability, coverage, probabilities);
  }
  return measured.length === 1 ? weighed : compare(weighed, measured, weights.reading);
}
