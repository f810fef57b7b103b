// A user's program. It is compiled, strictly, against the installed package and not against this checkout.

import { createTagger, InputError, type LoadProgress, type Word } from "sensefield";
import { type Solution, solve } from "sensefield/solver";
import { createTopicTagger, type TopicWord } from "sensefield/topics";

const files = new Set<string>();
const tagger = await createTagger({ onProgress: ({ file }: LoadProgress) => files.add(file) });
const plants: Word | undefined = tagger.tag("Exotic plants threaten native trees.").words[1];

const driver: TopicWord | undefined = (await createTopicTagger()).tag("ドライバーでネジを締めた。").words[0];

const solution: Solution = await solve({
  items: [{ candidates: [0, 1] }, { candidates: [2] }],
  contextDistance: () => 1,
  senseDistance: { vectors: [[0], [9], [8]] },
});

let refused = false;
try {
  // @ts-expect-error The declarations are real types, so this does not compile.
  tagger.tag(1);
} catch (error) {
  refused = error instanceof InputError;
}

console.log(
  JSON.stringify({
    sense: plants?.senses[0]?.key,
    topic: driver?.topics[0]?.topic,
    choice: solution.probabilities[0]?.map(Math.round),
    loaded: files.has("lexicon.pack"),
    refused,
  }),
);
