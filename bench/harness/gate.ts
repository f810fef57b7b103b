// The regression gate: each gated ratio is held to the one in bench/record.json.

import { speedRatio } from "./compare.js";
import type { SpeedRecord } from "./record.js";
import type { SuiteResult } from "./suite.js";

/** How much slower than its record a ratio may be on a machine that has one. */
const SLACK = 1.25;
/** The same on any other machine, against the lowest record: processors differ this much in SIMD against scalar. */
const FOREIGN_SLACK = 2.5;
/** A real slowdown shows every time, and noise does not. */
const ATTEMPTS = 4;
const RECORDING_RUNS = 3;

export interface Check {
  name: string;
  /** The best of all attempts. */
  ratio: number;
  /** Undefined if no machine has a record of it. */
  least?: number;
  passed: boolean;
}

function leastAllowed(record: SpeedRecord, machine: string, suite: string, name: string): number | undefined {
  const own = record[machine]?.[suite]?.[name];
  if (own !== undefined) return own / SLACK;
  const others = Object.values(record).flatMap((suites) => suites[suite]?.[name] ?? []);
  return others.length > 0 ? Math.min(...others) / FOREIGN_SLACK : undefined;
}

/** Runs a suite until each of its ratios has passed once, or the attempts are used up. */
export function checkSuite(run: () => SuiteResult, record: SpeedRecord, machine: string): Check[] {
  const checks = new Map<string, Check>();
  for (let attempt = 0; attempt < ATTEMPTS; attempt++) {
    const { suite, outcomes } = run();
    for (const outcome of outcomes) {
      const { name } = outcome;
      const ratio = Math.max(speedRatio(outcome), checks.get(name)?.ratio ?? 0);
      const least = leastAllowed(record, machine, suite, name);
      checks.set(name, { name, ratio, least, passed: least !== undefined && ratio >= least });
    }
    if ([...checks.values()].every(({ passed, least }) => passed || least === undefined)) break;
  }
  return [...checks.values()];
}

/** Each ratio's median over several runs of a suite. */
export function measureSuite(run: () => SuiteResult): Record<string, number> {
  const outcomes = Array.from({ length: RECORDING_RUNS }, run).flatMap((result) => result.outcomes);
  const medians = outcomes.map(({ name }) => {
    const ratios = outcomes.filter((outcome) => outcome.name === name).map(speedRatio);
    return [name, Number(ratios.sort((a, b) => a - b)[ratios.length >> 1].toPrecision(3))];
  });
  return Object.fromEntries(medians);
}
