// 100,000 items against 10,000, and how many true neighbours the approximate search finds.

import { fileURLToPath } from "node:url";
import { seededRandom } from "#internal/numeric/random.js";
import { runNode } from "../harness/processes.js";
import type { Measured, Suite } from "../harness/suite.js";
import { DIMENSIONS, type Form, measureRecall, SCALING_OPTIONS } from "../solver/large-problems.js";
import { clusteredVectors } from "../solver/problems.js";

const RUN = fileURLToPath(new URL("../solver/scaling-run.ts", import.meta.url));
const LARGE = 100_000;

function solveApart(form: Form, count: number): Measured {
  const { stdout, peakBytes } = runNode([...process.execArgv, RUN, form, String(count)]);
  return { milliseconds: Number(stdout), peakBytes };
}

function uniformVectors(dimensions: number): Float32Array[] {
  const random = seededRandom(5);
  return Array.from({ length: LARGE }, () => new Float32Array(dimensions).map(random.fraction));
}

export async function run(suite: Suite): Promise<void> {
  if (suite.quick || suite.gating) return;
  for (const form of ["vectors", "a neighbour list"] as const) {
    const outcome = await suite.compare({
      name: `100,000 items from ${form}`,
      subject: () => solveApart(form, LARGE),
      against: "10,000 items",
      baseline: () => solveApart(form, LARGE / 10),
      target: { timesSlower: 15 },
      rounds: 3,
    });
    const value = (outcome?.subject.peakBytes ?? NaN) / (outcome?.baseline.peakBytes ?? NaN);
    suite.report({ name: `peak memory from ${form}`, value, unit: "times that of 10,000 items" });
  }
  const sets = {
    [`clustered, ${DIMENSIONS} dimensions`]: () => clusteredVectors(LARGE, DIMENSIONS, 2),
    "uniform, 8 dimensions": () => uniformVectors(8),
    [`uniform, ${DIMENSIONS} dimensions`]: () => uniformVectors(DIMENSIONS),
  };
  for (const [name, make] of Object.entries(sets)) {
    const value = 100 * (await measureRecall(make(), SCALING_OPTIONS.neighbours));
    suite.report({ name: `recall among 100,000 vectors (${name})`, value, unit: "%" });
  }
}
