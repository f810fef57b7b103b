import type { Fit } from "./fit.js";
import type { Settings } from "./options.js";
import type { Solution } from "./types.js";

/** The EM loop and its test of convergence (step 4). Yields after each update. */
export function* runEm(fit: Fit, settings: Settings): Generator<void, Solution> {
  const { maxIterations, tolerance, onIteration } = settings;
  let iterations = 0;
  let converged = false;
  fit.expect();
  let previous = fit.score().objective;
  while (iterations < maxIterations && !converged) {
    fit.maximise();
    fit.expect();
    iterations++;
    if (tolerance > 0 || onIteration) {
      const score = fit.score();
      converged = tolerance > 0 && score.objective - previous <= tolerance * fit.weight;
      previous = score.objective;
      const probabilities = (): number[][] => fit.probabilities();
      onIteration?.({ iteration: iterations, bandwidth: { ...fit.bandwidth }, ...score, probabilities });
    }
    yield;
  }
  const { logLikelihood } = fit.score();
  return {
    probabilities: fit.probabilities(),
    bandwidth: fit.bandwidth,
    logLikelihood,
    iterations,
    converged,
  };
}
