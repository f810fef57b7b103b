import fc from "fast-check";
import { suite } from "uvu";
import * as assert from "uvu/assert";
import { TokenTrait } from "#internal/wasm/passage.js";
import { loadSensesModule, VectorSpace } from "#internal/wasm/senses.js";

const test = suite("the vector space's kernels");
const module = await loadSensesModule();
const SIZE = 100;
const SPARE = SIZE;

const dot = (a, b) => a.reduce((sum, value, i) => sum + value * b[i], 0);
const near = (actual: number, expected: number) =>
  assert.ok(Math.abs(actual - expected) <= 1e-5 * (1 + Math.abs(expected)), `${actual} is not ${expected}`);

const WORDS = 10;
const NO_WORD = WORDS - 1;
const GLOSSES = [
  [1, 2, 5],
  [2, 3],
];
const RARITY = Uint8Array.from({ length: WORDS }, (_, word) => 255 - 20 * word);

/** Checks a space of random rows. Synset 1 is the associate of synset 0. */
function forRandomSpaces(check) {
  const contents = fc.int8Array({ minLength: SIZE * SIZE, maxLength: SIZE * SIZE });
  const property = fc.property(contents, (values) => {
    values.fill(0, NO_WORD * SIZE, WORDS * SIZE);
    const space = new VectorSpace(module, {
      dimensions: SIZE,
      rowCount: SIZE + 1,
      runs: [[0, values]],
      wordCount: WORDS,
      rarity: RARITY,
      glossStarts: Uint32Array.of(0, 3, 5),
      glossWords: Uint16Array.from(GLOSSES.flat()),
      associateStarts: Uint32Array.of(0, 1, 1),
      associateSteps: Uint32Array.of(1),
    });
    check(space, (row) => [...values.subarray(row * SIZE, (row + 1) * SIZE)]);
  });
  fc.assert(property, { seed: 1, numRuns: 10 });
}

/** The second token is the target, with both synsets as candidates. The last is in another sentence. */
const PASSAGE = {
  contents: Uint16Array.of(2, 5, NO_WORD, 3, 5, 1),
  written: Uint16Array.of(6, 5, NO_WORD, 7, 5, 8),
  weights: Float64Array.of(0.5, 1, 1, 0.25, 1, 1),
  sentences: Int32Array.of(0, 0, 0, 0, 0, 1),
  traits: Uint8Array.of(0, TokenTrait.mayHaveSenses, 0, TokenTrait.isNoun, 0, 0),
  places: Int32Array.of(1),
  firstCandidate: Int32Array.of(0, 2),
  synsets: Int32Array.of(0, 1),
  wordScale: 100_000,
  senseScale: 50_000,
};

test("products are exact, and rows are copied whole", () => {
  forRandomSpaces((space, row) => {
    assert.is(space.dot(7, 8), dot(row(7), row(8)));
    assert.equal(
      [...space.hold(PASSAGE).products((at) => 50 + at, 1)],
      [0, 1].map((synset) => dot(row(WORDS + synset), row(51))),
    );
    const copies = new Int8Array(2 * SIZE);
    space.copyRows(Int32Array.of(40, 3), copies);
    assert.equal([...copies], [...row(40), ...row(3)]);
  });
});

test("a token's cues are the other words of its sentence, matched with each sense and with its gloss", () => {
  forRandomSpaces((space, row) => {
    const cues = [
      { lemma: 2, written: 6, nearness: 1 },
      { lemma: 3, written: 7, nearness: 4 / 5 },
    ];
    const { best, nouns, inGloss } = space.hold(PASSAGE).cueMatches();
    GLOSSES.forEach((gloss, synset) => {
      const matches = cues.map(
        ({ lemma, written }) =>
          (RARITY[lemma] / 255) * (dot(row(written), row(WORDS + synset)) / PASSAGE.senseScale),
      );
      const glossMatches = cues.flatMap(({ lemma, nearness }) =>
        gloss
          .filter((word) => word !== 5)
          .map(
            (word) =>
              (dot(row(lemma), row(word)) / PASSAGE.wordScale - 0.35) * (RARITY[lemma] / 255) ** 2 * nearness,
          ),
      );
      near(best[synset], Math.max(0, ...matches));
      near(nouns[synset], matches[1] * cues[1].nearness);
      near(inGloss[synset], Math.max(0, ...glossMatches));
    });
  });
});

test("a context is the mean of the other words, which count less with distance", () => {
  forRandomSpaces((space, row) => {
    space.hold(PASSAGE).storeContexts(59, 69, 127);
    const contexts = [
      [60, { 6: 0.5 / 2, 7: 0.25 / 3, 8: 0.2 / 5 }],
      [70, { 2: 0.5 / 16, 3: 0.25 / 17, 1: 1 / 19 }],
    ] as const;
    for (const [stored, terms] of contexts) {
      const sum = row(0).map((_, i) =>
        Object.entries(terms).reduce((total, [word, weight]) => total + weight * row(+word)[i], 0),
      );
      const length = Math.hypot(...sum) || 1;
      space.row(stored).forEach((value, i) => assert.ok(Math.abs(value - (127 * sum[i]) / length) < 0.501));
    }
  });
});

test("a sum is stored at the length asked for, and then cleared", () => {
  forRandomSpaces((space, row) => {
    space.add(5, -2);
    space.addProjected(0, 6, 0.01);
    const sum = row(5).map((value, i) => -2 * value + 0.01 * dot(row(i), row(6)));
    const length = Math.hypot(...sum);
    assert.ok(Math.abs(space.store(SPARE, 127) / length - 1) < 1e-5);
    space
      .row(SPARE)
      .slice()
      .forEach((value, i) => assert.ok(Math.abs(value - (127 * sum[i]) / length) < 0.501));
    assert.is(space.store(SPARE, 127), 0);
    assert.is(space.dot(SPARE, SPARE), 0);
  });
});

test("overlap sums the presence of a gloss's words, and of its associates'", () => {
  forRandomSpaces((space) => {
    const rare = (word: number) => (RARITY[word] / 255) ** 2;
    const nearWords = { 1: (rare(1) * 0.2) / 5, 2: rare(2) / 2, 3: rare(3) / 3 };
    const wideWords = { 1: (rare(1) * 15) / 19, 2: (rare(2) * 15) / 16, 3: (rare(3) * 15) / 17 };
    const table = space.hold(PASSAGE);
    // The second time shows that nothing is left over from the first.
    for (const overlaps of [0, 1].map(() => structuredClone(table.overlaps()))) {
      near(overlaps.near[0], nearWords[1] + nearWords[2]);
      near(overlaps.wide[1], wideWords[2] + wideWords[3]);
      near(overlaps.associatesNear[0], nearWords[2] + nearWords[3]);
      assert.is(overlaps.associatesWide[0], overlaps.wide[1]);
      assert.is(overlaps.associatesWide[1], 0);
    }
  });
});

test.run();
