import { UPDATES } from "../../paper/density.js";
import type { MethodComparison } from "../../evaluate/paper/comparison.js";
import type { Experiment } from "../../evaluate/paper/corpus.js";
import { recallByUpdate, stagesOf } from "../../evaluate/paper/learning.js";
import type { PartTrace, WordTrace } from "../../evaluate/paper/trace.js";
import type { Lexicon } from "../../inventory/lexicon.js";
import { largestAt } from "../../method/method.js";
import { sum } from "../../numeric/vectors.js";
import { neighboursLabel } from "../comparison-table.js";
import { percent } from "../score-table.js";
import type { Column } from "../table.js";
import { comparisonSection, SIMILARITY_TITLES } from "./comparison.js";
import { foldedTable, heading, page, sideBySide } from "./page.js";
import * as plots from "./run-plots.js";

const TITLES = { noun: "Nouns", verb: "Verbs", adjective: "Adjectives", adverb: "Adverbs" };
/** More words would only make the plot of probabilities black and the file large. */
const DRAWN_WORDS = 80;
const LISTED_SUPPORTERS = 4;

const WORD_COLUMNS: Column[] = [
  { title: "word" },
  { title: "count", align: "right" },
  { title: "answer" },
  { title: "probability", align: "right" },
  { title: "perplexity", align: "right" },
  { title: "supported by" },
  { title: "right in", align: "right" },
];

function wordRow({ word, probabilities, right, explanation }: WordTrace, lexicon: Lexicon): string[] {
  const final = probabilities[probabilities.length - 1];
  const best = largestAt(final);
  const supporters = explanation.supporters.slice(0, LISTED_SUPPORTERS);
  return [
    word.lemma,
    String(word.occurrences),
    lexicon.definition(word.synsets[best]),
    final[best].toFixed(2),
    explanation.perplexity.toFixed(1),
    supporters.map(({ lemma, share }) => `${lemma}\u00a0${Math.round(100 * share)}%`).join(", "),
    String(right[best]),
  ];
}

function partSection(part: PartTrace, { setting, gold }: Experiment): string {
  const hasGold = gold !== undefined;
  const { words, borrowed } = part;
  const ambiguous = words
    .filter(({ word }) => word.candidates.length > 1)
    .sort((a, b) => b.word.occurrences - a.word.occurrences);
  const shown = ambiguous.slice(0, DRAWN_WORDS);
  const columns = hasGold ? WORD_COLUMNS : WORD_COLUMNS.slice(0, -1);
  const size = `Occurrences: ${sum(words.map(({ word }) => word.occurrences))}. Different words: ${words.length}. Ambiguous: ${ambiguous.length}.`;
  const figure7 = (): string =>
    heading(
      3,
      "Reliability by perplexity (figure 7)",
      "How far each word's right senses rose or fell, against how many different words had a say in it. " +
        "The captions give the share of all change that was right, on each side of the paper's threshold.",
    ) + sideBySide(plots.reliabilityFigures(stagesOf(words)));
  return (
    heading(
      2,
      setting.joint ? "All words" : TITLES[words[0].word.pos],
      borrowed > 0 ? `${size} Borrowed: ${borrowed}.` : size,
    ) +
    heading(
      3,
      "Learning by update (figure 5)",
      `Each thin line is a sense of one of the ${shown.length} most frequent ambiguous words.`,
    ) +
    sideBySide([
      plots.probabilityFigure(shown, hasGold),
      plots.bandwidthFigure(part),
      plots.likelihoodFigure(part),
    ]) +
    (hasGold ? figure7() : "") +
    foldedTable(
      `The answers for these ${shown.length} words, and why`,
      columns,
      shown.map((word) => wordRow(word, setting.lexicon).slice(0, columns.length)),
    )
  );
}

/** Figures 5 to 7. The last two need the gold key. */
function runSections(parts: readonly PartTrace[], experiment: Experiment): string {
  const { setting, gold } = experiment;
  const condition = `${SIMILARITY_TITLES[setting.similarity]}, k = ${neighboursLabel(setting.neighbours)}, ${UPDATES} updates.`;
  const sections = parts.map((part) => partSection(part, experiment)).join("");
  if (!gold) {
    return (
      heading(2, "The run", `${condition} With a gold key, the report shows recall and reliability too.`) +
      sections
    );
  }
  const recalls = recallByUpdate(
    parts.flatMap(({ words }) => words),
    gold.size,
  );
  const rise = `Weighted recall goes from ${percent(recalls[0].weighted)}% to ${percent(recalls[recalls.length - 1].weighted)}%`;
  const introduction = `${condition} ${rise} on the key's ${gold.size} instances.`;
  return heading(2, "Recall by update (figure 6)", introduction) + plots.recallFigure(recalls) + sections;
}

/** A run's figures as one page, after figure 4 if the methods were compared. */
export function reportPage(
  experiment: Experiment,
  parts: readonly PartTrace[],
  comparison?: MethodComparison,
): string {
  const title = comparison ? "Density maximisation, rerun" : "A run of density maximisation";
  const opening = comparison ? comparisonSection(comparison) : "";
  return page(title, experiment.description, opening + runSections(parts, experiment));
}
