import type { RankedSense } from "../../allwords/words.js";
import { wordsOf, type Writer } from "./writer.js";

const WEIGHT_DIGITS = 6;

/** White space parts the fields, so an id must have none. */
function field(id: string): string {
  return id.replace(/[\s\p{Cc}\p{Cf}]/gu, encodeURIComponent);
}

function threeDigits(count: number): string {
  return String(count).padStart(3, "0");
}

function weightedKeys(senses: readonly RankedSense[]): string {
  return senses
    .map(({ key, probability }) => [key, Number(probability.toFixed(WEIGHT_DIGITS))])
    .filter(([, weight]) => weight !== 0)
    .map((pair) => pair.join("/"))
    .join(" ");
}

/** `id key`, or `id key/weight ...`. A word with no id of its own gets `DOCUMENT.s000.t000`. */
export function keyWriter(weighted: boolean): Writer {
  return {
    *write(tagged) {
      const documentId = field(String(tagged.document.id));
      let sentence = 0;
      let count = 0;
      for (const [{ id, senses }, at] of wordsOf(tagged)) {
        if (tagged.occurrences[at].sentence !== sentence) count = 0;
        sentence = tagged.occurrences[at].sentence;
        const wordId = id ? field(id) : `${documentId}.s${threeDigits(sentence)}.t${threeDigits(count)}`;
        count++;
        if (senses.length > 0) yield `${wordId} ${weighted ? weightedKeys(senses) : senses[0].key}\n`;
      }
    },
  };
}
