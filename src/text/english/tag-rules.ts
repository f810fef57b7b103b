// What the model cannot learn from WordNet's examples, which are fragments that show rare uses as often as common ones.

import { type Tag, TAGS } from "./function-words.js";
import type { Piece } from "./split.js";
import { bestChoices, observe, type Observed } from "./tag-model.js";

const PRIOR_WEIGHT = 12;
/** Costs in the units of the model's weights, the largest of which is 127. */
const UNGRAMMATICAL = 400;
const VERBLESS = 60;

const BEFORE_NOUNS = new Set("the a an my your his its our their every".split(" "));

function isUngrammatical(
  pieces: readonly Piece[],
  { profiles, capitals }: Observed,
  at: number,
  choice: number,
): boolean {
  const { tags, priors } = profiles[at];
  const tag = TAGS[tags[choice]];
  if (capitals[at] && (tag === "VERB" || tag === "ADV" || tag === "AUX")) return true;
  if (at === 0 || !BEFORE_NOUNS.has(pieces[at - 1].entry.form)) {
    // "Swam past the boat": what can be a preposition is one before a noun phrase.
    const governs =
      pieces[at].entry.functionTags?.[0] === "ADP" && BEFORE_NOUNS.has(pieces[at + 1]?.entry.form);
    return governs && (tag === "ADV" || tag === "ADJ" || tag === "NOUN");
  }
  // "The first good day", but "the most recent day".
  if (tag === "ADV") return priors[tags.indexOf(TAGS.indexOf("ADJ"))] > priors[choice];
  return tag === "AUX" || (tag === "VERB" && !/(?:ing|ed|en)$/.test(pieces[at].entry.form));
}

/** In "Did the match start?" the first word is an auxiliary, although its verb is far off. */
function markQuestion(pieces: readonly Piece[], tags: string[]): void {
  if (pieces[pieces.length - 1].written !== "?") return;
  const first = tags.indexOf("VERB");
  const asks = first >= 0 && first <= 1 && /^(?:do|does|did)$/.test(pieces[first].entry.form);
  if (asks && tags.includes("VERB", first + 1)) tags[first] = "AUX";
}

/** Each piece's tag. */
export function tagSentence(weights: Int8Array, pieces: readonly Piece[]): (Tag | "PROPN")[] {
  const observed = observe(pieces);
  const { profiles, capitals } = observed;
  const bias = (at: number, choice: number): number =>
    PRIOR_WEIGHT * profiles[at].priors[choice] -
    (isUngrammatical(pieces, observed, at, choice) ? UNGRAMMATICAL : 0);
  const isStopped = profiles.length < pieces.length;
  const choices = bestChoices(weights, observed, bias, isStopped ? VERBLESS : 0);
  const tags = pieces.map(({ entry, written }, at) => {
    const tag = at < choices.length ? TAGS[profiles[at].tags[choices[at]]] : "PUNCT";
    if (tag !== "NOUN" || written[0] === entry.form[0]) return tag;
    return capitals[at] || entry.readings.every(({ isName }) => isName) ? "PROPN" : tag;
  });
  markQuestion(pieces, tags);
  return tags;
}
