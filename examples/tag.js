// Tags English and Japanese in Node: node examples/tag.js

import { createTagger } from "sensefield";
import { createTopicTagger } from "sensefield/topics";

const tagger = await createTagger();
for (const { text, senses } of tagger.tag("Ducks slept on the bank of the canal.").words) {
  const [best] = senses;
  if (best) console.log(`${text} (${best.probability.toFixed(2)}): ${best.gloss}`);
}

const topicTagger = await createTopicTagger();
for (const { text, topics } of topicTagger.tag("ドライバーでネジを締めた。").words) {
  const [best] = topics;
  console.log(`${text} (${best.probability.toFixed(2)}): ${best.topic}`);
}
