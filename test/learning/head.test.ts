import { suite } from "uvu";
import * as assert from "uvu/assert";
import { openHead } from "#internal/learning/head/head.js";
import { trainHead } from "#internal/learning/head/train.js";
import { seededRandom } from "#internal/numeric/random.js";
import { loadHeadModule } from "#internal/wasm/head.js";
import { instantiate } from "#internal/wasm/load.js";
import { FloatMatrix, loadTrainingModule } from "#internal/wasm/training.js";

const test = suite("a head");
const [training, running] = [await loadTrainingModule(), await loadHeadModule()];
const random = seededRandom(3);
const SETTINGS = { epochs: 30, rate: 0.01, rowRate: 0.05, decay: 0, dropout: 0, resolution: 20 };

/** Far from the origin and of unequal scales, as an encoder's states are. */
const point = () => [50 + random.fraction() - 0.5, 20 * (random.fraction() - 0.5), random.fraction()];
const example = (input: number[], labels: number[], right: number) => ({
  input,
  labels,
  offsets: labels.map(() => 0),
  right: labels.map((label) => label === right),
  weight: 1,
});

/** By example, the score of each of its labels. */
function scoresOf(pack, examples, method = "score") {
  const firstCandidate = Int32Array.of(0, ...examples.map((_, at) => (at + 1) * examples[0].labels.length));
  const candidates = { firstCandidate, labels: Int32Array.from(examples.flatMap(({ labels }) => labels)) };
  const scores = openHead(running, pack)[method](candidates, (at, input) => input.set(examples[at].input));
  return examples.map((_, at) => [...scores.subarray(firstCandidate[at], firstCandidate[at + 1])]);
}

function accuracyOf(pack, examples) {
  const isRight = (scores, at) => examples[at].right[scores.indexOf(Math.max(...scores))];
  return scoresOf(pack, examples).filter(isRight).length / examples.length;
}

test("the product of two matrices is that of the definition, with the left one transposed too", () => {
  const instance = instantiate(training);
  const [left, right, sum, other] = [0, 1, 2, 3].map(() => new FloatMatrix(instance, 32, 32));
  for (const { values } of [left, right]) values.set(values.map(() => random.below(9) - 4));
  sum.addProduct(left, right);
  other.addProduct(left, right, true);
  const expected = (at: (row: number, step: number) => number) =>
    sum.values.map((_, cell) =>
      right.row(0).reduce((total, _, step) => total + at(cell >> 5, step) * right.row(step)[cell % 32], 0),
    );
  assert.equal(
    sum.values,
    expected((row, step) => left.row(row)[step]),
  );
  assert.equal(
    other.values,
    expected((row, step) => left.row(step)[row]),
  );
});

test("a hidden layer learns what no line parts, and the same examples give the same bits", () => {
  const labels = [0, 1].map((label) => ({ descriptor: [], rows: [[label, 1]] }));
  const draw = () =>
    Array.from({ length: 2000 }, point).map((input) =>
      example(input, [0, 1], Number(input[0] > 50 === input[1] > 0)),
    );
  const examples = draw();
  const train = () => trainHead(training, { examples, labels }, { ...SETTINGS, widths: [32, 16] });
  const pack = train();
  assert.ok(accuracyOf(pack, draw()) > 0.9);
  assert.equal(train(), pack);
  const whole = examples.slice(0, 100).map((each) => ({ ...each, input: each.input.map(Math.round) }));
  assert.equal(scoresOf(pack, whole, "scoreBytes"), scoresOf(pack, whole));
});

test("labels that no example has are told apart by their descriptors", () => {
  const labels = [...[1, -1, 0.7, -0.7].map((value) => ({ descriptor: [value], rows: [] })), undefined];
  const draw = (pair: number[]) =>
    Array.from({ length: 500 }, point).map((input) => example(input, pair, pair[Number(input[1] < 0)]));
  const pack = trainHead(training, { examples: draw([0, 1]), labels }, { ...SETTINGS, widths: [16] });
  assert.ok(accuracyOf(pack, draw([2, 3])) > 0.95);
  assert.equal(scoresOf(pack, [example(point(), [4, 5], 4)]), [[0, 0]]);
});

test.run();
