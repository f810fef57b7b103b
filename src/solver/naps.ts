import type { Fit, Snapshot } from "./fit.js";
import { Sleepers } from "./sleepers.js";

/** Updates between looks at who could sleep. A review costs about four whole updates, so it waits for two looks. */
const LOOK_UPDATES = 24;
const NAP_UPDATES = 2 * LOOK_UPDATES;
/** The kernel is laid out again once this part of the hypotheses in it could sleep. */
const WORTH_SLEEPING = 0.12;
/**
 * A nap ends early once its updates' largest changes add up to this, so that no candidate can win and lose again
 * between two reviews. No nap starts while a look's worth of updates would go that far.
 */
const LONGEST_TRAVEL = 0.6;
/** Under this many pairs an update is too quick to gain, and over that a second kernel takes too much memory. */
const LEAST_PAIRS = 10_000;
const MOST_PAIRS = 30_000_000;

/** Runs a fit's updates, and leaves dead hypotheses out of them where that is safe. */
export class Naps {
  count = 0;
  readonly wasPlain = true;
  readonly #fit: Fit;
  #sleepers: Sleepers | undefined;
  /** The state before anything slept. */
  #beforeNaps: (Snapshot & { count: number }) | undefined;
  #lastReview = 0;
  #lastChange = 0;
  /** Since the last review. */
  #travel = 0;

  /** The fit is ready to be scored. A prior's pull keeps every hypothesis alive. */
  constructor(fit: Fit, priorStrength: number) {
    const { pairCount } = fit.model.links;
    this.#fit = fit;
    if (priorStrength === 0 && pairCount >= LEAST_PAIRS && pairCount <= MOST_PAIRS) {
      this.#sleepers = new Sleepers(fit.model);
    }
  }

  /** One update, which leaves the fit ready to be scored. It yields only if it has to repeat earlier ones. */
  *next(): Generator<void> {
    if (this.#sleepers && this.#isReviewDue(this.#sleepers)) yield* this.#nap(this.#sleepers);
    this.#update();
  }

  /** Brings the sleepers up to date at the end of a run. */
  *finish(): Generator<void> {
    if (!this.#sleepers || !this.#beforeNaps) return;
    if (yield* this.#review(this.#sleepers)) this.#fit.expect();
  }

  #update(): void {
    this.#lastChange = this.#fit.maximise(this.count === 0);
    this.#travel += this.#lastChange;
    this.#fit.expect();
    this.count++;
  }

  #isReviewDue(sleepers: Sleepers): boolean {
    if (this.#beforeNaps)
      return this.count - this.#lastReview >= NAP_UPDATES || this.#travel >= LONGEST_TRAVEL;
    if (this.count === 0 || this.count % LOOK_UPDATES !== 0) return false;
    return this.#lastChange * LOOK_UPDATES < LONGEST_TRAVEL && sleepers.drowsyShare() >= WORTH_SLEEPING;
  }

  /** Ends one nap, if there was one, and starts the next. */
  *#nap(sleepers: Sleepers): Generator<void> {
    const worthwhile = sleepers.drowsyShare() >= WORTH_SLEEPING;
    this.#beforeNaps ??= { ...this.#fit.snapshot(), count: this.count };
    if (!(yield* this.#review(sleepers))) return;
    if (worthwhile) sleepers.settle();
    this.#fit.narrow(worthwhile ? sleepers.awake : undefined);
    this.#fit.expect();
  }

  /** Returns whether the nap was sound. If not, the updates since the first nap are made again, with all awake. */
  *#review(sleepers: Sleepers): Generator<void, boolean> {
    const { count } = this;
    this.#fit.weighAll();
    const sound = sleepers.catchUp(count - this.#lastReview);
    this.#lastReview = count;
    this.#travel = 0;
    if (sound || !this.#beforeNaps) return sound;
    this.#sleepers = undefined;
    this.#fit.restore(this.#beforeNaps);
    this.#fit.expect();
    for (this.count = this.#beforeNaps.count; this.count < count; yield) this.#update();
    return false;
  }
}
