import type { Block } from "../arena.js";
import type { Workspace } from "./workspace.js";

/** Beyond this exponent the kernel is cut to zero. */
const LARGEST_EXPONENT = 42;
/** The relative error that corrections may add up to before the kernel is evaluated afresh. */
const ERROR_BUDGET = 5e-7;
/** What one correction is charged for rounding. The errors are up to 6e-8 each, but of either sign. */
const ROUNDING_ERROR = 1.5e-8;

/** One factor of the kernel, exp(-rate d^2), kept up to date over a list of squared distances. */
export class KernelFactor {
  readonly squares: Block<Float32Array>;
  readonly values: Block<Float32Array>;
  readonly #greatestSquare: number;
  /** The squared distance that is stored as 1. */
  #unit = NaN;
  #rate = NaN;
  #error = 0;

  constructor(workspace: Workspace, count: number, greatestDistance: number) {
    this.#greatestSquare = greatestDistance * greatestDistance;
    this.squares = workspace.arena.allocate(Float32Array, count);
    this.values = workspace.arena.allocate(Float32Array, count);
  }

  get unit(): number {
    return this.#unit;
  }

  /** Whether the squares, as stored, keep their range and digits at this rate. */
  suits(rate: number): boolean {
    const scaled = rate * this.#unit;
    return scaled > 1 / 256 && scaled < 256;
  }

  /** Chooses the unit for squares that are about to be stored. */
  rescale(rate: number): void {
    this.#unit = 1 / rate;
    this.#rate = NaN;
  }

  /**
   * Late in a run the bandwidths barely move, and a second-order correction costs a fifth of an exp. Returns the change of
   * rate, in stored units, that the caller must correct the values by; or nothing, if it must evaluate them afresh.
   */
  setRate(rate: number): number | undefined {
    const change = rate - this.#rate;
    if (change === 0) return 0;
    this.#rate = rate;
    const reach = Math.abs(change) * Math.min(this.#greatestSquare, LARGEST_EXPONENT / rate);
    this.#error += (reach * reach * reach) / 6 + ROUNDING_ERROR;
    if (this.#error <= ERROR_BUDGET) return change * this.#unit;
    this.#error = 0;
    return undefined;
  }
}
