import type { Model } from "../wasm/solver/model.js";
import { type ByFactor, Tiles } from "../wasm/solver/tiles.js";
import { type BandwidthRange, bandwidthRange, fitBandwidth } from "./bandwidth.js";
import type { Items } from "./items.js";
import { findNormaliser, logLikelihood, type Normaliser } from "./likelihood.js";
import { surveyLinks } from "./links.js";
import type { Settings } from "./options.js";
import type { Bandwidth, Progress } from "./types.js";

/** The parameters of one solve, and the steps of EM (section 4 of the paper) that move them. */
export class Fit {
  bandwidth: Bandwidth;
  readonly #model: Model;
  readonly #items: Items;
  readonly #settings: Settings;
  readonly #tiles: Tiles;
  readonly #normaliser: Normaliser;
  readonly #contextRange: BandwidthRange;
  readonly #senseRange: BandwidthRange;
  #moments: ByFactor = { context: 0, sense: 0 };
  #updates = 0;

  /** Step 1. The model has its sense distances. */
  constructor(model: Model, items: Items, settings: Settings) {
    const context = surveyLinks(model.links);
    const sense = model.surveySenses();
    model.markSupported();
    this.#model = model;
    this.#items = items;
    this.#settings = settings;
    this.#normaliser = findNormaliser(items, model.supported.view());
    this.#tiles = new Tiles(model, model.supported.view(), {
      context: context.greatest,
      sense: sense.greatest,
    });
    this.#contextRange = bandwidthRange(context, settings.bandwidth.context);
    this.#senseRange = bandwidthRange(sense, settings.bandwidth.sense);
    this.bandwidth = { context: this.#contextRange.start, sense: this.#senseRange.start };
  }

  /** The total weight of the items that have support. */
  get weight(): number {
    return this.#normaliser.weight * this.#items.largestWeight;
  }

  /** Step 2, as far as the likelihood needs it. */
  expect(): void {
    this.#tiles.evaluateKernel(this.bandwidth);
    this.#moments = this.#tiles.sumDensities();
  }

  /** The rest of step 2, and step 3. */
  maximise(): void {
    const { priorStrength, fixedBandwidth } = this.#settings;
    this.#tiles.sumResponsibilities();
    this.#tiles.updateProbabilities();
    // Without a prior's pull, the first update takes these to zero for good.
    if (priorStrength > 0 || this.#updates === 0) this.#tiles.updateUnsupported();
    this.#updates++;
    const { weight } = this.#normaliser;
    if (fixedBandwidth || weight === 0) return;
    this.bandwidth = {
      context: fitBandwidth(this.#moments.context, weight, this.#contextRange),
      sense: fitBandwidth(this.#moments.sense, weight, this.#senseRange),
    };
  }

  /** After `expect`. */
  score(): Pick<Progress, "logLikelihood" | "objective"> {
    const { priorStrength } = this.#settings;
    const { largestWeight } = this.#items;
    const likelihood =
      largestWeight * logLikelihood(this.#model.sumLogDensities(), this.bandwidth, this.#normaliser);
    const logPrior = priorStrength > 0 ? largestWeight * priorStrength * this.#model.sumLogPriors() : 0;
    return { logLikelihood: likelihood, objective: likelihood + logPrior };
  }

  probabilities(): number[][] {
    const { count, firstHypothesis } = this.#items;
    const probability = this.#model.probability.view();
    const byItem: number[][] = [];
    for (let item = 0; item < count; item++) {
      const row: number[] = [];
      for (let at = firstHypothesis[item]; at < firstHypothesis[item + 1]; at++) row.push(probability[at]);
      byItem.push(row);
    }
    return byItem;
  }
}
