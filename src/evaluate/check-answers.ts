// Mistakes that would otherwise show only as a low score.

import { InputError, quote } from "../errors.js";
import { wordOfKey, type KeyFile, type WeightedSense } from "./key.js";

/** Fewer answers than this may all have another lemma than the gold key's through lemmatising alone. */
const ENOUGH_TO_JUDGE = 5;

export function checkGold({ name, key, lines }: KeyFile): void {
  if (key.size === 0) throw new InputError("the gold key has no instances", { file: name });
  for (const [id, senses] of key) {
    const place = { file: name, line: lines.get(id) };
    if (senses.length === 0) throw new InputError(`the gold key gives no sense for ${quote(id)}`, place);
    if (senses.some(({ weight }) => weight !== senses[0].weight)) {
      throw new InputError("a gold key has no weights; the answers come first, then the gold key", place);
    }
  }
}

export function checkIdsKnown(answers: KeyFile, gold: KeyFile): void {
  const unknown = [...answers.key.keys()].filter((id) => !gold.key.has(id));
  if (unknown.length === 0) return;
  const extent = `${unknown.length} of ${answers.key.size} ids are unknown`;
  const advice =
    unknown.length * 2 > answers.key.size
      ? "Are these answers for another data set?"
      : "If the gold key is meant to cover only a part, use --subset";
  throw new InputError(`the id ${quote(unknown[0])} is not in ${gold.name} (${extent}). ${advice}`, {
    file: answers.name,
    line: answers.lines.get(unknown[0]),
  });
}

function lemmas(senses: readonly WeightedSense[]): (string | undefined)[] {
  return senses.map(({ key }) => wordOfKey(key)?.lemma);
}

/** Data sets number their instances alike, so equal ids do not show that two files belong together. */
export function checkSameWords(answers: KeyFile, gold: KeyFile): void {
  const shared = [...answers.key].filter(([id, senses]) => senses.length > 0 && gold.key.has(id));
  if (shared.length === 0) {
    throw new InputError(`it answers no instance of ${gold.name}`, { file: answers.name });
  }
  const foreign = shared.filter(([id, senses]) => {
    const right = lemmas(gold.key.get(id) ?? []);
    return !lemmas(senses).some((lemma) => right.includes(lemma));
  });
  if (foreign.length < ENOUGH_TO_JUDGE || foreign.length * 2 <= shared.length) return;
  const [id, [answer]] = foreign[0];
  throw new InputError(
    `${quote(answer.key)} is not a sense of the word that ${gold.name} has at ${quote(id)}, and so for ` +
      `${foreign.length} of ${shared.length} answers. Are they for another data set or sense inventory?`,
    { file: answers.name, line: answers.lines.get(id) },
  );
}
