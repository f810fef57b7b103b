import { suite } from "uvu";
import * as assert from "uvu/assert";
import { checkSuite } from "../../bench/harness/gate.js";

const test = suite("the regression gate");

const record = { known: { kernels: { sums: 30 } } };

/** Whether the gate passes a suite whose attempts give these ratios, the last one for ever. */
function passes(ratios: number[], machine = "known", name = "sums") {
  let attempt = 0;
  const run = () => {
    const baseline = { milliseconds: ratios[Math.min(attempt++, ratios.length - 1)] };
    const outcomes = [{ name, against: "plain", subject: { milliseconds: 1 }, baseline }];
    return { suite: "kernels", outcomes, figures: [], skipped: [], peakBytes: 0 };
  };
  return checkSuite(run, record, machine).every(({ passed }) => passed);
}

test("a slowdown of 1.5x fails if it stays, and not if it was noise", () => {
  assert.equal([passes([28]), passes([20]), passes([20, 12, 29])], [true, false, true]);
});

test("another machine fails only on a gross slowdown", () => {
  assert.equal([passes([20], "other"), passes([8], "other")], [true, false]);
});

test("a gated comparison with no record fails", () => {
  assert.not.ok(passes([30], "known", "new"));
});

test.run();
