import type { Model } from "../wasm/solver/model.js";
import { type ByFactor, Tiles } from "../wasm/solver/tiles.js";
import { spareWorkspace } from "../wasm/solver/workspace.js";
import { type BandwidthRange, bandwidthRange, fitBandwidth, spacingOfPoints } from "./bandwidth.js";
import type { Items } from "./items.js";
import { findNormaliser, logLikelihood, type Normaliser } from "./likelihood.js";
import { summariseLinks } from "./links.js";
import type { Settings } from "./options.js";
import { choosePriorStrength } from "./prior-strength.js";
import type { Bandwidth, Progress } from "./types.js";

export interface Snapshot {
  probability: Float64Array;
  bandwidth: Bandwidth;
  iterations: number;
}

type Score = Pick<Progress, "logLikelihood" | "objective">;

/** The parameters of one solve, and the steps of EM (section 4 of the paper) that move them. */
export class Fit {
  bandwidth: Bandwidth;
  /** The M steps so far, and the largest change of a probability in the last. */
  iterations = 0;
  largestChange = 0;
  readonly model: Model;
  readonly priorStrength: number;
  readonly #items: Items;
  readonly #settings: Settings;
  readonly #greatest: ByFactor;
  readonly #wholeTiles: Tiles;
  #activeTiles: Tiles | undefined;
  /** Whichever of the two the steps run on. */
  #tiles: Tiles;
  readonly #normaliser: Normaliser;
  readonly #contextRange: BandwidthRange;
  readonly #senseRange: BandwidthRange;
  #moments: ByFactor = { context: 0, sense: 0 };
  /** Since the last E step. */
  #score: Score | undefined;

  /** Step 1, and the first `eStep`. The model has its sense distances. */
  constructor(model: Model, items: Items, settings: Settings) {
    const context = summariseLinks(model.links);
    const sense = model.summariseSenses();
    model.markSupported();
    this.model = model;
    this.#items = items;
    this.#settings = settings;
    this.#normaliser = findNormaliser(items, model.supported.view());
    this.#greatest = { context: context.greatest, sense: sense.greatest };
    this.#wholeTiles = new Tiles(model.workspace, model, model.supported.view(), this.#greatest);
    this.#tiles = this.#wholeTiles;
    this.#contextRange = bandwidthRange(
      context,
      settings.bandwidth.context,
      settings.countCopies ? 0 : spacingOfPoints(model, context),
    );
    this.#senseRange = bandwidthRange(sense, settings.bandwidth.sense);
    this.bandwidth = { context: this.#contextRange.start, sense: this.#senseRange.start };
    this.eStep();
    this.priorStrength = settings.priorStrength ?? choosePriorStrength(model, items);
    model.setPriorStrength(this.priorStrength);
  }

  /** The total weight of the items that have support. */
  get weight(): number {
    return this.#normaliser.weight * this.#items.largestWeight;
  }

  /** Step 2, as far as the likelihood needs it. */
  eStep(): void {
    this.#moments = this.#tiles.sumDensities(this.bandwidth);
    this.#score = undefined;
  }

  /** The rest of step 2, and step 3. */
  mStep(): void {
    this.#tiles.sumResponsibilities();
    this.largestChange = this.#tiles.updateProbabilities();
    // Without a prior's pull, the first update takes these to zero for good.
    if (this.priorStrength > 0 || this.iterations === 0) this.#tiles.updateUnsupported();
    this.iterations++;

    const { weight } = this.#normaliser;
    if (this.#settings.fixedBandwidth || weight === 0) return;
    this.bandwidth = {
      context: fitBandwidth(this.#moments.context, weight, this.#contextRange),
      sense: fitBandwidth(this.#moments.sense, weight, this.#senseRange),
    };
  }

  /** The whole of step 2 over every hypothesis. Later steps also cover them all, until `restrict`. */
  fullEStep(): void {
    this.#tiles = this.#wholeTiles;
    this.eStep();
    this.#tiles.sumResponsibilities();
  }

  /** Makes later steps cover only the chosen hypotheses, or by default those that were chosen last. */
  restrict(chosen?: Uint8Array): void {
    if (chosen)
      this.#activeTiles = new Tiles(spareWorkspace(this.model.workspace), this.model, chosen, this.#greatest);
    this.#tiles = this.#activeTiles ?? this.#wholeTiles;
  }

  snapshot(): Snapshot {
    const { bandwidth, iterations } = this;
    return { probability: this.model.probability.view().slice(), bandwidth, iterations };
  }

  restore({ probability, bandwidth, iterations }: Snapshot): void {
    this.model.probability.view().set(probability);
    this.model.weighHypotheses();
    this.bandwidth = bandwidth;
    this.iterations = iterations;
  }

  /** After `eStep`. */
  score(): Score {
    if (this.#score) return this.#score;
    const { priorStrength } = this;
    const { largestWeight } = this.#items;
    const likelihood =
      largestWeight * logLikelihood(this.model.sumLogDensities(), this.bandwidth, this.#normaliser);
    const logPrior = priorStrength > 0 ? largestWeight * priorStrength * this.model.sumLogPriors() : 0;
    return (this.#score = { logLikelihood: likelihood, objective: likelihood + logPrior });
  }

  progress(): Progress {
    const probabilities = (): number[][] => this.probabilities();
    return { iteration: this.iterations, bandwidth: { ...this.bandwidth }, ...this.score(), probabilities };
  }

  probabilities(): number[][] {
    const { count, firstHypothesis } = this.#items;
    const probability = this.model.probability.view();
    const byItem: number[][] = [];
    for (let item = 0; item < count; item++) {
      const row = new Array<number>(firstHypothesis[item + 1] - firstHypothesis[item]);
      for (let at = 0; at < row.length; at++) row[at] = probability[firstHypothesis[item] + at];
      byItem.push(row);
    }
    return byItem;
  }
}
