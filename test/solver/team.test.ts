import { solve } from "sensefield/solver";
import { suite } from "uvu";
import * as assert from "uvu/assert";
import { seededRandom } from "#internal/numeric/random.js";

const test = suite("updates on several threads");
const random = seededRandom(5);
const COUNT = 3000;
const SENSES = 400;
const point = (scale = 1) => [0, 1, 2].map(() => scale * random.fraction());

/** About a million pairs, whose search is too short for threads. A few far items need the logarithms. */
const problem = {
  items: Array.from({ length: COUNT }, (_, at) => ({
    candidates: Array.from({ length: 1 + (at % 9) }, () => random.below(SENSES)),
    weight: 1 + random.below(3),
  })),
  contextDistance: { vectors: Array.from({ length: COUNT }, (_, at) => point(at % 1000 === 0 ? 50 : 1)) },
  senseDistance: { vectors: Array.from({ length: SENSES }, () => point()) },
};

/** The result of `work`, once the threads that it started have ended, and their number. */
async function watched(work: () => Promise<unknown>) {
  const exits: Promise<unknown>[] = [];
  const watch = (worker: NodeJS.EventEmitter) =>
    exits.push(new Promise((resolve) => worker.once("exit", resolve)));
  process.on("worker", watch);
  const result = await work().catch((error: unknown) => error);
  await new Promise((resolve) => setImmediate(resolve));
  process.off("worker", watch);
  return [JSON.stringify(result), (await Promise.all(exits)).length];
}

test("change no bit, with an active set, with over-relaxation or with a prior's pull", async () => {
  for (const options of [{ tolerance: 0, maxIterations: 150 }, {}, { priorStrength: 1, explain: [0, 7] }]) {
    const [alone, none] = await watched(() => solve(problem, { ...options, jobs: 1 }));
    const [shared, threads] = await watched(() => solve(problem, { ...options, jobs: 3 }));
    assert.equal([none, threads], [0, 2]);
    assert.match(alone as string, /logLikelihood/);
    assert.ok(alone === shared);
  }
});

test("are not started for a short solve, and are stopped when it is cancelled", async () => {
  assert.is((await watched(() => solve(problem, { jobs: 3, maxIterations: 2 })))[1], 0);
  const controller = new AbortController();
  const onIteration = () => controller.abort("enough");
  assert.equal(await watched(() => solve(problem, { jobs: 3, signal: controller.signal, onIteration })), [
    '"enough"',
    2,
  ]);
});

test.run();
