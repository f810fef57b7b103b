// `npx tsx bench/accuracy/everyday-topics.ts` scores the topic tagger with no model on everyday sentences.
// Settings are chosen on the `tune` file alone.

import { createTopicTagger, readTopicRows, type TopicRow, type TopicTagger } from "sensefield/topics";
import { readFileSync } from "node:fs";
import { meanInterval } from "#internal/evaluate/bootstrap.js";
import { calibrationError } from "#internal/evaluate/calibration.js";
import { percentWithInterval } from "#internal/formats/score-table.js";
import { formatTable } from "#internal/formats/table.js";
import { sum } from "#internal/numeric/vectors.js";
import { NO_TOPIC } from "#internal/topics/rows.js";

/** What `tag` says of a row's word, or of a compound that holds it. Silence has no probability. */
function answer(tagger: TopicTagger, { word, sentence }: TopicRow): { topic: string; probability?: number } {
  const { words } = tagger.tag(sentence);
  const found = words.find(({ lemma }) => lemma === word) ?? words.find(({ lemma }) => lemma.includes(word));
  return found?.topics[0] ?? { topic: NO_TOPIC };
}

const tagger = await createTopicTagger();
const table = [];
for (const name of ["tune", "test"]) {
  const rows = await readTopicRows(readFileSync(new URL(`everyday/topics-${name}.tsv`, import.meta.url)));
  const outcomes = rows.map((row) => {
    const { topic, probability } = answer(tagger, row);
    const right = row.topic.split("/");
    return {
      confidence: probability ?? 0,
      credit: Number(right.includes(topic)),
      isSole: right.length === 1,
    };
  });
  const credits = outcomes.map(({ credit }) => credit);
  const answered = outcomes.filter(({ confidence }) => confidence > 0);
  table.push([
    name,
    String(rows.length),
    percentWithInterval(sum(credits) / rows.length, meanInterval(credits)),
    String(answered.filter(({ confidence, credit }) => confidence >= 0.9 && credit === 0).length),
    // Where several topics are right, the best one's probability is not the chance of being right.
    calibrationError(answered.filter(({ isSole }) => isSole)).toFixed(3),
  ]);
}
const titles = ["file", "sentences", "right or rightly silent", "wrong at 0.9 or more", "calibration error"];
process.stdout.write(
  formatTable(
    titles.map((title) => ({ title })),
    table,
  ),
);
