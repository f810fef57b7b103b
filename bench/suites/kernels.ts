// Each of the solver's kernels alone. They all race one plain JavaScript loop, a pass over the same problem's pairs
// with an exp each, so a ratio here follows a kernel's speed and says little by its size.

import { readItems } from "#internal/solver/items.js";
import { linkItems } from "#internal/solver/links.js";
import { findNearest } from "#internal/solver/neighbours.js";
import { fillSenseDistances } from "#internal/solver/sense-distances.js";
import { Model } from "#internal/wasm/solver/model.js";
import { Tiles } from "#internal/wasm/solver/tiles.js";
import {
  loadSolverModule,
  borrowKernels,
  freshWorkspace,
  type Workspace,
} from "#internal/wasm/solver/workspace.js";
import type { Measured, Suite, Work } from "../harness/suite.js";
import { measurePeak } from "../solver/peak.js";
import { listPairs, type MatrixProblem, sumDensities } from "../solver/plain.js";
import { seededMatrixProblem } from "../solver/problems.js";

const NEIGHBOURS = 30;
const UNIT = { context: 1, sense: 1 };
const CALLS = 4;

function finish<Result>(steps: Generator<unknown, Result>): Result {
  for (;;) {
    const step = steps.next();
    if (step.done) return step.value;
  }
}

/** The mean of several calls of `work`, each after an untimed `prepare`. One call alone might hit a shortcut. */
function repeated(work: () => unknown, prepare?: () => void): () => Measured {
  return () => {
    let total = 0;
    for (let call = 0; call < CALLS; call++) {
      prepare?.();
      const started = performance.now();
      work();
      total += performance.now() - started;
    }
    return { milliseconds: total / CALLS };
  };
}

function updateKernels(workspace: Workspace, problem: MatrixProblem): Record<string, Work> {
  const items = readItems(problem.items);
  const search = { workspace, items, neighbours: NEIGHBOURS, exactNeighbours: true, countCopies: true };
  const links = linkItems(finish(findNearest(search, problem.contextDistance)), items.firstHypothesis);
  const model = new Model(workspace, items, links);
  finish(fillSenseDistances(model, items, problem.senseDistance));
  model.markSupported();
  const tiles = new Tiles(workspace, model, model.supported.view(), { context: 2, sense: 2 });
  let turn = 0;
  // A large step makes the kernel be evaluated afresh, a tiny one corrected, and a huge one packed again.
  const stepBy = (step: number) => (): void => {
    const width = 1 + step * (++turn % 2);
    tiles.sumDensities({ context: width, sense: width });
  };
  return {
    "neighbour sums": repeated(stepBy(0), stepBy(0)),
    "neighbour sums with a correction": repeated(stepBy(1e-4), stepBy(1e-4)),
    "neighbour sums with evaluation": repeated(stepBy(0.5), stepBy(0.5)),
    "neighbour sums with packing": repeated(stepBy(100), stepBy(100)),
    responsibilities: repeated(() => tiles.sumResponsibilities(), stepBy(0)),
    normalisation: repeated(() => tiles.updateProbabilities()),
  };
}

/** Counts only the inner loops' arithmetic on real pairs: no padding, gathering or scattering. */
async function reportEfficiency(
  suite: Suite,
  nanoseconds: Map<string, number>,
  pairCount: number,
): Promise<void> {
  const peak = await measurePeak();
  suite.report({ name: "128-bit SIMD peak", value: peak, unit: "operations a nanosecond" });
  const operationsByKernel = {
    "neighbour sums with evaluation": (24 * pairCount) / 4,
    "neighbour sums": (6 * pairCount) / 4,
    "neighbour sums with a correction": (11 * pairCount) / 4,
    responsibilities: (2 * pairCount) / 4,
  };
  for (const [name, operations] of Object.entries(operationsByKernel)) {
    suite.report({
      name,
      value: (100 * operations) / (nanoseconds.get(name) ?? NaN) / peak,
      unit: "% of that peak",
    });
  }
}

export async function run(suite: Suite): Promise<void> {
  const workspace = freshWorkspace(borrowKernels(await loadSolverModule()));
  const problem = seededMatrixProblem();
  const kernels = updateKernels(workspace, problem);
  const pairs = listPairs(problem, NEIGHBOURS);
  const stored = new Float64Array(pairs.first.length);
  const baseline = (): unknown => sumDensities(pairs, pairs.start, UNIT, stored);
  const nanoseconds = new Map<string, number>();
  for (const [name, subject] of Object.entries(kernels)) {
    const outcome = await suite.compare({
      name,
      subject,
      against: "a plain pass",
      baseline,
      rounds: 25,
      roundMilliseconds: 12,
      gated: true,
    });
    if (outcome) nanoseconds.set(name, outcome.subject.milliseconds * 1e6);
  }
  if (!suite.quick && !suite.gating) await reportEfficiency(suite, nanoseconds, pairs.first.length);
}
