import { pinsAfterEdit } from "#internal/playground/page/pins.js";
import fc from "fast-check";
import { suite } from "uvu";
import * as assert from "uvu/assert";

const test = suite("pins under editing");

const TEXT = "The bass was near the pike.";
const BASS = { start: 4, end: 8, sense: "fish" };

test("a pin follows its word, and goes when the word is changed", () => {
  assert.equal(pinsAfterEdit([BASS], TEXT, TEXT), [BASS]);
  assert.equal(pinsAfterEdit([BASS], TEXT, `${TEXT} It swam.`), [BASS]);
  assert.equal(pinsAfterEdit([BASS], TEXT, `Look! ${TEXT}`), [{ ...BASS, start: 10, end: 14 }]);
  for (const word of ["bassoon", "contrabass", "boss", ""]) {
    assert.equal(pinsAfterEdit([BASS], TEXT, TEXT.replace("bass", word)), []);
  }
});

test("after any edit, a pin that is kept is on the same whole word", () => {
  const typed = fc.string({ unit: fc.constantFrom(..."bas ") });
  const property = fc.property(fc.nat(TEXT.length), fc.nat(6), typed, (at, removed, added) => {
    const edited = TEXT.slice(0, at) + added + TEXT.slice(at + removed);
    const kept = pinsAfterEdit([BASS], TEXT, edited);
    return kept.every(({ start, end }) => edited.slice(start - 1, end + 1) === " bass ");
  });
  fc.assert(property, { seed: 1, numRuns: 1000 });
});

test.run();
