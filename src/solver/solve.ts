import { coreCount } from "#start-thread";
import { Model } from "../wasm/solver/model.js";
import { sharedWorkspace } from "../wasm/solver/team.js";
import {
  loadSolverModule,
  borrowKernels,
  freshWorkspace,
  type Kernels,
  returnKernels,
  type Workspace,
} from "../wasm/solver/workspace.js";
import { runEm } from "./em.js";
import { Fit } from "./fit.js";
import { readItems } from "./items.js";
import { linkItems } from "./links.js";
import { findNearest } from "./neighbours.js";
import { checkExplained, checkOptions, checkProblem, type Settings } from "./options.js";
import { fillSenseDistances } from "./sense-distances.js";
import { supportFinder } from "./support.js";
import type { Steps, Threads } from "./tasks.js";
import type { Problem, Solution, SolveOptions, SolverOptions } from "./types.js";

/** How long `solve` works before it lets the event loop run. */
const SLICE_MS = 40;
/** One thread takes in what the others find, and cannot keep up with more. */
const MOST_DEFAULT_JOBS = 8;

/** Fewer pairs than this, or so many in all the updates together, do not repay the start of a thread. */
const WORTH_SHARING = { pairs: 500_000, inAll: 20_000_000 };

function* explained(solution: Solution, model: Model, explain: Settings["explain"]): Steps<Solution> {
  if (explain === false) return solution;
  solution.support = solution.probabilities.map(() => []);
  const supportOf = supportFinder(model);
  for (const item of explain === true ? solution.probabilities.keys() : explain) {
    solution.support[item] = supportOf(item);
    yield;
  }
  return solution;
}

/** A whole solve, as steps between which it may pause or stop. */
function* solveInSteps(
  kernels: Kernels,
  problem: Problem,
  settings: Settings,
  threads?: Threads,
): Steps<Solution> {
  const { neighbours, exactNeighbours, countCopies, explain } = settings;
  checkProblem(problem);
  const items = readItems(problem.items);
  checkExplained(explain, items.count);
  const search = {
    workspace: freshWorkspace(kernels),
    items,
    neighbours,
    exactNeighbours,
    countCopies,
    threads,
  };
  const links = linkItems(yield* findNearest(search, problem.contextDistance), items.firstHypothesis);
  const isLarge =
    links.pairCount >= WORTH_SHARING.pairs && links.pairCount * settings.maxIterations >= WORTH_SHARING.inAll;
  let shared: Workspace | undefined;
  // A host that needs a compiled module could not compile the one that shares its memory.
  const mayShare = threads && threads.count > 1 && !settings.wasm;
  try {
    yield isLarge && mayShare && sharedWorkspace(threads.count).then((workspace) => (shared = workspace));
    const model = new Model(shared ?? freshWorkspace(kernels), items, links);
    yield* fillSenseDistances(model, items, problem.senseDistance);
    return yield* explained(yield* runEm(new Fit(model, items, settings), settings), model, explain);
  } finally {
    shared?.team?.stop();
  }
}

/** Finds each item's probabilities by maximising the density of the mapping from contexts to senses. */
export async function solve(problem: Problem, options: SolveOptions = {}): Promise<Solution> {
  const settings = checkOptions(options);
  const module = await loadSolverModule(options);
  const kernels = borrowKernels(module);
  const threads = { module, count: settings.jobs ?? Math.min(coreCount(), MOST_DEFAULT_JOBS) };
  const steps: Steps<Solution | undefined> = solveInSteps(kernels, problem, settings, threads);
  try {
    let sliceEnd = performance.now() + SLICE_MS;
    for (;;) {
      options.signal?.throwIfAborted();
      const step = steps.next();
      if (step.done) return step.value as Solution;
      if (step.value) await step.value;
      if (performance.now() < sliceEnd) continue;
      await new Promise((resume) => (globalThis.setImmediate ?? setTimeout)(resume));
      sliceEnd = performance.now() + SLICE_MS;
    }
  } finally {
    // This stops the threads of a solve that was cancelled.
    steps.return(undefined);
    returnKernels(module, kernels);
  }
}

export interface Solver {
  /** The same result as the asynchronous `solve`, with no pause. */
  solve(problem: Problem, options?: SolverOptions): Solution;
}

/** A synchronous solver on a compiled module. */
export function createSolver(module: WebAssembly.Module): Solver {
  return {
    solve(problem, options = {}) {
      const settings = checkOptions(options);
      const kernels = borrowKernels(module);
      try {
        const steps = solveInSteps(kernels, problem, settings);
        for (;;) {
          options.signal?.throwIfAborted();
          const step = steps.next();
          if (step.done) return step.value;
        }
      } finally {
        returnKernels(module, kernels);
      }
    },
  };
}
