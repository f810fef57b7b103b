import fc from "fast-check";
import { suite } from "uvu";
import * as assert from "uvu/assert";
import { exp, ln, softmax } from "#internal/numeric/elementary.js";

const test = suite("elementary functions");
const near = (found: number, expected: number) => Math.abs(found - expected) <= 1e-15 * Math.abs(expected);

test("exp and ln agree with the engine's to 15 digits", () => {
  const exponents = fc.integer({ min: -700e6, max: 700e6 }).map((n) => n / 1e6);
  fc.assert(
    fc.property(exponents, (x) => near(exp(x), Math.exp(x))),
    { seed: 1, numRuns: 3000 },
  );
  const positives = fc.oneof(
    fc.double({ min: Number.MIN_VALUE, max: 1e308, noNaN: true }),
    fc.double({ min: 0.5, max: 2, noNaN: true }),
  );
  fc.assert(
    fc.property(positives, (x) => near(ln(x), Math.log(x))),
    { seed: 1, numRuns: 3000 },
  );
});

test("the ends of the range are exact", () => {
  assert.equal([0, -Infinity, Infinity, NaN].map(exp), [1, 0, Infinity, NaN]);
  assert.equal([1, 0, Infinity, -1].map(ln), [0, -Infinity, Infinity, NaN]);
});

test("softmax does not overflow", () => {
  assert.equal([...softmax([1000, 1000, -Infinity])], [0.5, 0.5, 0]);
});

test.run();
