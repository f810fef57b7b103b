/* global postMessage */

import { createTagger } from "sensefield";
import { createTopicTagger } from "sensefield/topics";

Promise.all([createTagger(), createTopicTagger()]).then(
  ([english, japanese]) => {
    const [sense] = english.tag("Exotic plants threaten native trees.").words[1].senses;
    const [{ topic }] = japanese.tag("ドライバーでネジを締めた。").words[0].topics;
    postMessage(`${sense.key} ${topic}`);
  },
  (error) => postMessage(error.message),
);
