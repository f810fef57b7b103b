import { suite } from "uvu";
import * as assert from "uvu/assert";
import { solve } from "sensefield/solver";
import {
  assertMatchesReference,
  assertNear,
  assertSameProbabilities,
  list,
  randomProblem,
  symmetric,
  UNIT,
} from "./problems.js";

const test = suite("degenerate problems");

const twoItems = [{ candidates: [0, 1], prior: [3, 1] }, { candidates: [2] }];

test("no items, in any form of distance", async () => {
  for (const distance of [[], () => 1, { vectors: [] }]) {
    const solution = await solve({ items: [], contextDistance: distance, senseDistance: distance });
    assert.equal(solution, {
      probabilities: [],
      bandwidth: UNIT,
      logLikelihood: 0,
      iterations: 1,
      converged: true,
    });
  }
});

test("an item that nothing supports keeps its prior", async () => {
  const problems = [
    { items: twoItems.slice(0, 1), contextDistance: [[0]], senseDistance: () => 1 },
    { items: twoItems, contextDistance: { pairs: [] }, senseDistance: () => 1 },
    { items: twoItems, contextDistance: () => 1, senseDistance: () => null },
    {
      items: twoItems.map((item) => ({ ...item, group: 0 })),
      contextDistance: () => 1,
      senseDistance: () => 1,
    },
  ];
  for (const problem of problems) {
    const { probabilities, bandwidth, logLikelihood } = await solve(problem, { priorStrength: 1 });
    assert.equal([probabilities[0], bandwidth, logLikelihood], [[0.75, 0.25], UNIT, 0]);
  }
});

test("all-zero distances leave the prior as it is, with bandwidths at their floor", async () => {
  for (const bandwidth of [undefined, UNIT]) {
    const solution = await solve(
      { items: twoItems, contextDistance: () => 0, senseDistance: () => 0 },
      { bandwidth },
    );
    assertSameProbabilities(solution.probabilities, [[0.75, 0.25], [1]], 1e-6);
    assert.equal(solution.bandwidth, { context: 1e-6, sense: 1e-6 });
    assertNear(solution.logLikelihood, -2 * Math.log(2 * Math.PI * 1e-12), 1e-5, "the log-likelihood");
  }
});

test("when a shared candidate drives the sense bandwidth to its floor, that candidate wins", async () => {
  const items = list(6, (a) => ({ candidates: [a + 1, 0] }));
  const problem = {
    items,
    contextDistance: () => 1,
    senseDistance: (j: number, l: number) => Math.abs(j - l),
  };
  const solution = await solve(problem, { tolerance: 0 });
  assertSameProbabilities(
    solution.probabilities,
    list(6, () => [0, 1]),
    1e-12,
  );
  assertNear(solution.logLikelihood, 6 * (-0.5 - Math.log(2 * Math.PI * 1e-6)), 1e-4, "the log-likelihood");
});

test("an outlier whose kernels all underflow is still decided by its neighbours", async () => {
  const base = randomProblem(3, 12);
  const contextDistance = symmetric(12, (a, b) => (a === 0 ? 5000 + b / 5000 : base.contextDistance[a][b]));
  const problem = { ...base, contextDistance, senseDistance: symmetric(40, (j, l) => 0.1 + (l - j) / 10) };
  problem.items[0] = { candidates: [0, 12, 39] };
  for (const fixedBandwidth of [false, true]) {
    const { probabilities } = await assertMatchesReference(problem, {
      neighbours: 4,
      maxIterations: 20,
      bandwidth: UNIT,
      fixedBandwidth,
    });
    assert.ok(Math.max(...probabilities[0]) > 0.9);
  }
});

test("a context distance that dwarfs the sense distances does not swallow them", async () => {
  const senseDistance = (j: number, l: number) => Math.abs(j - l);
  const options = { maxIterations: 2, tolerance: 0, bandwidth: UNIT, fixedBandwidth: true };
  const near = await solve({ items: twoItems, contextDistance: () => 1, senseDistance }, options);
  const far = await solve({ items: twoItems, contextDistance: () => 1e20, senseDistance }, options);
  assertSameProbabilities(far.probabilities, near.probabilities, 1e-6);
});

test("a hypothesis that a narrow start pushes under the range of 32 bits can recover", async () => {
  // Candidate 0 is nearest to an unlikely sense, and candidate 1 is fairly near to the likely one.
  const distances: Record<string, number> = { "0,2": 0.1, "0,3": 9, "1,2": 9, "1,3": 1.2 };
  const problem = {
    items: [{ candidates: [0, 1] }, { candidates: [2, 3], weight: 1000 }, { candidates: [4], weight: 1000 }],
    contextDistance: symmetric(3, (a, b) => (b - a === 1 ? 1 : null)),
    senseDistance: symmetric(5, (j, l) => distances[`${j},${l}`] ?? (j === 3 && l === 4 ? 1 : null)),
  };
  const options = { neighbours: 2, bandwidth: { context: 1, sense: 0.1 } };
  const early = await assertMatchesReference(problem, { ...options, maxIterations: 1 });
  assert.ok(early.probabilities[0][1] < 1e-25);
  const late = await assertMatchesReference(problem, { ...options, maxIterations: 200 });
  assert.ok(late.probabilities[0][1] > 0.99);
});

test("weights that differ by twenty orders of magnitude", async () => {
  const problem = randomProblem(5, 12);
  problem.items.forEach((item, a) => (item.weight = 10 ** (10 * (a % 3) - 10)));
  await assertMatchesReference(problem, { neighbours: 3, maxIterations: 10, bandwidth: UNIT });
});

test.run();
