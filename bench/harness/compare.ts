import { Bench } from "tinybench";
import type { Comparison, Measured, Outcome, Timing, Work } from "./suite.js";

/** Repeats the work for one round, and keeps the best time and the highest peak in `timing`. */
async function runRound(work: Work, time: number, timing: Timing): Promise<void> {
  // No warm-up is needed where only the best time counts.
  const bench = new Bench({ time, iterations: 1, warmup: false, throws: true });
  const sample = async (): Promise<{ overriddenDuration?: number }> => {
    const { milliseconds, peakBytes } = ((await work()) ?? {}) as Measured;
    if (peakBytes !== undefined) timing.peakBytes = Math.max(timing.peakBytes ?? 0, peakBytes);
    return milliseconds === undefined ? {} : { overriddenDuration: milliseconds };
  };
  const [{ result }] = await bench.add("work", sample, { async: true }).run();
  if (result.state !== "completed") throw new Error(`A benchmark ended as "${result.state}".`);
  timing.milliseconds = Math.min(timing.milliseconds, result.latency.min);
}

/** Noise only ever adds time, and taking turns gives both sides the same quiet spells. */
export async function compare(comparison: Comparison): Promise<Outcome> {
  const { name, against, target, gated, rounds = 5, roundMilliseconds = 100 } = comparison;
  const subject: Timing = { milliseconds: Infinity };
  const baseline: Timing = { milliseconds: Infinity };
  for (let round = 0; round < rounds; round++) {
    await runRound(comparison.baseline, roundMilliseconds, baseline);
    await runRound(comparison.subject, roundMilliseconds, subject);
  }
  return { name, against, target, gated, subject, baseline };
}

/** How many times as fast as its baseline the subject was. */
export function speedRatio({ subject, baseline }: Outcome): number {
  return baseline.milliseconds / subject.milliseconds;
}
