import type { Fit } from "./fit.js";
import type { Settings } from "./options.js";
import type { Solution } from "./types.js";
import { Updates } from "./updates.js";

/** The EM loop and its test of convergence (step 4). Yields after each update. */
export function* runEm(fit: Fit, settings: Settings): Generator<void, Solution> {
  const { maxIterations, tolerance, priorStrength, onIteration } = settings;
  const updates = new Updates(fit, priorStrength);
  let converged = false;
  let previous = fit.score().objective;
  while (updates.count < maxIterations && !converged) {
    yield* updates.next();
    if (tolerance > 0 || onIteration) {
      const score = fit.score();
      converged = tolerance > 0 && score.objective - previous <= tolerance * fit.weight;
      previous = score.objective;
      const probabilities = (): number[][] => fit.probabilities();
      onIteration?.({ iteration: updates.count, bandwidth: { ...fit.bandwidth }, ...score, probabilities });
    }
    yield;
  }
  yield* updates.finish();
  const { logLikelihood } = fit.score();
  return {
    probabilities: fit.probabilities(),
    bandwidth: fit.bandwidth,
    logLikelihood,
    iterations: updates.count,
    converged,
  };
}
