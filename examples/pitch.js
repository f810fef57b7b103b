// The solver on a problem that is not about words: node examples/pitch.js
//
// A pitch detector offers a few frequencies for each moment of a sung note, and only one is the voice.
// Moments that are close in time should be close in pitch, and that is enough to find it.

import { solve } from "sensefield/solver";

const moments = [
  { ms: 0, hertz: [110, 220, 661] },
  { ms: 10, hertz: [222, 445] },
  { ms: 20, hertz: [75, 225, 900] },
  { ms: 30, hertz: [229, 687] },
  { ms: 40, hertz: [116, 233, 350] },
  { ms: 50, hertz: [238, 476] },
  { ms: 60, hertz: [81, 242] },
];

const pitches = moments.flatMap(({ hertz }) => hertz);
let next = 0;
const { probabilities } = await solve({
  // A candidate is an index into `pitches`.
  items: moments.map(({ hertz }) => ({ candidates: hertz.map(() => next++) })),
  contextDistance: (a, b) => Math.abs(moments[a].ms - moments[b].ms),
  senseDistance: { vectors: pitches.map((hertz) => [Math.log2(hertz)]) },
});

moments.forEach(({ ms, hertz }, at) => {
  const best = probabilities[at].indexOf(Math.max(...probabilities[at]));
  console.log(`${ms} ms: ${hertz[best]} Hz`);
});
